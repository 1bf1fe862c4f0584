import { plural } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import * as pages from '#domain/pages.ts';
import { useApiList } from '#renderer/api/queries.ts';

export function DuplicatesLink(): ReactNode {
  const total = useApiList('GET /client-duplicates', { query: { limit: 1 } }).data?.total;
  if (!total) return null;
  return (
    <Link to={pages.duplicateClients}>
      {plural(total, { one: '# possibile doppione', other: '# possibili doppioni' })}
    </Link>
  );
}
