import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Reservation } from '#contract/models/reservation.ts';
import * as pages from '#domain/pages.ts';
import { dayOf } from '#domain/time.ts';
import { useNow } from '#renderer/api/config.ts';
import { failedWith } from '#renderer/api/failure.ts';
import { useApiList } from '#renderer/api/queries.ts';
import { Card, Row } from '#renderer/ui/layout.tsx';
import { withQuery } from '#renderer/ui/paths.ts';
import { AddNote, NoteList } from './note-list.tsx';

const SHOWN = 3;

/** On an appointment: its day's notes and the last before them. The appointment must show without it. */
export function VisitDiary({ reservation: { clientId, from } }: { reservation: Reservation }): ReactNode {
  const day = dayOf(Math.min(Date.parse(from), useNow()));
  const { data, error } = useApiList(
    'GET /clients/:id/visit-notes',
    { params: { id: clientId ?? '' }, query: { lastDay: day, limit: SHOWN } },
    { enabled: clientId !== null },
  );
  if (!clientId || !data || failedWith(error, 'notFound')) return null;
  return (
    <Card as="section" aria-label={t`Diario`} gap={3}>
      <Row spread>
        <h2 className="plain">{t`Diario`}</h2>
        <AddNote clientId={clientId} day={day} />
      </Row>
      <NoteList clientId={clientId} notes={data.items} />
      {data.total > SHOWN && <Link to={withQuery(pages.client(clientId), { tab: 'diary' })}>{t`Tutte le note`}</Link>}
    </Card>
  );
}
