import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { AWAITING, type CaseBrief, isOpen, type Side } from '#domain/cases.ts';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { caseTitle } from './labels.tsx';
import { casePath } from './paths.ts';
import { standingOf } from './standing.ts';

/** On a reservation's page: each of its cases, and the way to it. */
export function CaseNotices({ cases = [], reader }: { cases?: CaseBrief[]; reader: Side }): ReactNode {
  return cases.map((each) => {
    const isTheirTurn = each.status === AWAITING[reader];
    const label = isOpen(each) ? t`Apri la segnalazione` : t`Leggi l’esito`;
    return (
      <Notice
        key={each._id}
        tone={isTheirTurn ? 'warning' : 'info'}
        title={caseTitle(each.kind)}
        action={
          <ButtonLink to={casePath(reader, each._id)} appearance={isTheirTurn ? 'primary' : 'secondary'}>
            {isTheirTurn ? t`Leggi e rispondi` : label}
          </ButtonLink>
        }
      >
        {isOpen(each) ? standingOf(each, reader) : t`La segnalazione è chiusa.`}
      </Notice>
    );
  });
}
