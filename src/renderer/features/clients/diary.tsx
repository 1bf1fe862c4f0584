import { t } from '@lingui/core/macro';
import { type ReactNode, useEffect } from 'react';
import { dayOf } from '#domain/time.ts';
import { useNow } from '#renderer/api/config.ts';
import { useApiList } from '#renderer/api/queries.ts';
import { lackOfNotes } from '#renderer/entities/sync/copy-limits.tsx';
import { LoadedFromCopy } from '#renderer/entities/sync/unavailable.tsx';
import { AddNote, NoteList } from '#renderer/entities/visit-note/note-list.tsx';
import { Card, Row } from '#renderer/ui/layout.tsx';
import { Pager } from '#renderer/ui/pager.tsx';
import { useQueryState } from '#renderer/ui/use-query-state.ts';

export function Diary({ clientId }: { clientId: string }): ReactNode {
  const [address, change] = useQueryState();
  const page = Number(address.get('page')) || 1;
  const today = dayOf(useNow());
  const notes = useApiList(
    'GET /clients/:id/visit-notes',
    { params: { id: clientId }, query: { page } },
    { keepPrevious: true },
  );
  const isPastTheEnd = page > 1 && notes.data?.items.length === 0;
  useEffect(() => {
    if (isPastTheEnd) change({ page: undefined });
  });
  return (
    <LoadedFromCopy beyond={lackOfNotes()} query={notes}>
      {({ items, total }) => (
        <>
          <Card>
            <Row spread>
              <p className="muted">
                {total === 0 ? t`Annota com’è andata ogni visita: lo ritrovi alla prossima.` : t`Lo leggi solo tu.`}
              </p>
              <AddNote clientId={clientId} day={today} />
            </Row>
            <NoteList clientId={clientId} notes={items} />
          </Card>
          <Pager isInSection page={page} total={total} onChange={(next) => change({ page: next })} />
        </>
      )}
    </LoadedFromCopy>
  );
}
