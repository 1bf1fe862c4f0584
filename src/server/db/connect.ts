import type { Connection, DatabaseLocation } from './connection.ts';

export async function connect<Tables>(location: DatabaseLocation): Promise<Connection<Tables>> {
  if ('databaseUrl' in location) return (await import('./postgres.ts')).connectPostgres(location.databaseUrl);
  return (await import('./pglite.ts')).connectPglite(location.dataDir);
}
