import { CalendarLtr24Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import type { Case } from '#contract/models/case.ts';
import { AWAITING, isOpen, type Side } from '#domain/cases.ts';
import { useApi } from '#renderer/api/queries.ts';
import { homeOf, useUser } from '#renderer/api/session.ts';
import { aboutOf } from '#renderer/entities/case/case-list.tsx';
import { CasePill, caseTitle } from '#renderer/entities/case/labels.tsx';
import { sideOf, visitPath } from '#renderer/entities/case/paths.ts';
import { standingOf } from '#renderer/entities/case/standing.ts';
import { CaseStatements } from '#renderer/entities/case/statements.tsx';
import { CaseSubject, CaseVerdict } from '#renderer/entities/case/story.tsx';
import { Timeline } from '#renderer/entities/case/timeline.tsx';
import { formatMoney } from '#renderer/ui/format.ts';
import { Split, Stack } from '#renderer/ui/layout.tsx';
import { LinkList, LinkRow } from '#renderer/ui/link-list.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { Loaded } from '#renderer/ui/states.tsx';
import { CaseActions } from './case-actions.tsx';

function Visit({ visit, reader }: { visit: NonNullable<Case['visit']>; reader: Side }): ReactNode {
  const [total, refunded] = [formatMoney(visit.total), formatMoney(visit.refunded)];
  return (
    <LinkList>
      <LinkRow
        to={visitPath(reader, visit._id)}
        icon={<CalendarLtr24Regular />}
        title={t`Vai all’appuntamento`}
        detail={visit.refunded > 0 ? t`Pagati ${total}, rimborso di ${refunded}` : t`Pagati ${total}`}
      />
    </LinkList>
  );
}

/** The same page for both sides. */
export default function CasePage(): ReactNode {
  const { id = '' } = useParams();
  const user = useUser();
  const reader = sideOf(user);
  return (
    <Loaded query={useApi('GET /cases/:id', { params: { id } })} pageTitle={t`Segnalazione`}>
      {(found) => (
        <Page
          title={caseTitle(found.kind)}
          lead={aboutOf(found, reader)}
          back={found.visit ? visitPath(reader, found.visit._id) : homeOf(user)}
          actions={<CasePill of={found} reader={reader} />}
          width="wide"
        >
          <Split>
            <Stack>
              {isOpen(found) && (
                <Notice tone={found.status === AWAITING[reader] ? 'warning' : 'info'}>
                  {standingOf(found, reader)}{' '}
                  {found.kind === 'dispute' &&
                    reader === 'professional' &&
                    t`Se la banca dà ragione al cliente vale come un rimborso; le spese le paghiamo noi.`}
                </Notice>
              )}
              <CaseVerdict of={found} />
              <CaseSubject of={found} />
              <CaseStatements of={found} reader={reader} />
              <CaseActions key={id} of={found} reader={reader} />
            </Stack>
            <Stack>
              {found.visit && <Visit visit={found.visit} reader={reader} />}
              <Timeline events={found.timeline} />
            </Stack>
          </Split>
        </Page>
      )}
    </Loaded>
  );
}
