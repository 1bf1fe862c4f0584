import { Warning20Regular } from '@fluentui/react-icons';
import { plural, t } from '@lingui/core/macro';
import { type ReactNode, useId } from 'react';
import { Link } from 'react-router-dom';
import type { Conflict, Deed } from '#contract/desktop/conflicts.ts';
import * as pages from '#domain/pages.ts';
import { Card, Row, Stack } from '#renderer/ui/layout.tsx';
import { Choices } from './choices.tsx';
import styles from './conflicts.module.css';
import { DeedList, MadeAt } from '#renderer/entities/conflict/deed-lines.tsx';
import { detailsOf, titleOf } from '#renderer/entities/conflict/deed-words.ts';
import { reasonOf } from './reason-words.ts';
import type { Settle } from './use-settling.ts';
import { Versions } from './versions.tsx';

function SubjectLink({ deed: { reservationId, clientId } }: { deed: Deed }): ReactNode {
  if (reservationId) return <Link to={pages.reservation(reservationId)}>{t`Apri l’appuntamento`}</Link>;
  return clientId && <Link to={pages.client(clientId)}>{t`Apri la scheda`}</Link>;
}

export function ConflictCard({ conflict, settle }: { conflict: Conflict; settle: Settle }): ReactNode {
  const { deed, behind, mine } = conflict;
  const headingId = useId();
  const [headline, advice] = reasonOf(conflict);
  return (
    <Card as="article" aria-labelledby={headingId}>
      <Stack gap={1}>
        <Row spread>
          <h2 id={headingId}>{titleOf(deed)}</h2>
          <SubjectLink deed={deed} />
        </Row>
        {detailsOf(deed) && <p>{detailsOf(deed)}</p>}
        {deed.text && !mine.text && <p className="written">{deed.text}</p>}
        <MadeAt deed={deed} />
      </Stack>
      <p className={styles.reason}>
        <Warning20Regular />
        <span>
          <b>{headline}.</b> {advice}
        </span>
      </p>
      <Versions conflict={conflict} />
      <Choices conflict={conflict} settle={settle} />
      {behind.length > 0 && (
        <div className={styles.behind}>
          <h3>{plural(behind.length, { one: '# modifica aspetta questa', other: '# modifiche aspettano questa' })}</h3>
          <DeedList deeds={behind.map((each) => each.deed)} />
        </div>
      )}
    </Card>
  );
}
