import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import type { Side } from '#domain/cases.ts';
import { useApiList } from '#renderer/api/queries.ts';
import { CaseList } from '#renderer/entities/case/case-list.tsx';
import { Stack } from '#renderer/ui/layout.tsx';
import { Pager } from '#renderer/ui/pager.tsx';
import { Loaded } from '#renderer/ui/states.tsx';

/** Absent for the many who have none. */
export function OwnCases({ reader }: { reader: Side }): ReactNode {
  const [page, setPage] = useState(1);
  return (
    <Loaded query={useApiList('GET /cases', { query: { page } }, { keepPrevious: true })} rows={0}>
      {({ items, total }) =>
        total > 0 && (
          <Stack as="section" gap={3}>
            <h2>{t`Segnalazioni`}</h2>
            <CaseList cases={items} reader={reader} />
            <Pager isInSection page={page} total={total} onChange={setPage} />
          </Stack>
        )
      }
    </Loaded>
  );
}
