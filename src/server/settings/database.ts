import { homedir } from 'node:os';
import { join } from 'node:path';
import type { DatabaseLocation } from '#server/db/connection.ts';
import type { Reader } from './reader.ts';

/** A name that only a private network knows, as `postgres` or `db.internal`, or a private address. */
const NEARBY =
  /^([^.:]*|.*\.(local|internal|svc|lan)|(10|127|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+|\[(::1|f[cd]\w\w:.*)]|%2F.*)$/i;

/** Health notes cross the internet only encrypted, to a server that has proved its name, unless the address says otherwise. */
function secured(databaseUrl: string): string {
  const { hostname, search, searchParams } = new URL(databaseUrl);
  const isDecided = searchParams.has('sslmode') || searchParams.has('ssl');
  return isDecided || NEARBY.test(hostname) ? databaseUrl : `${databaseUrl}${search ? '&' : '?'}sslmode=verify-full`;
}

export function readDatabase(read: Reader): DatabaseLocation {
  const databaseUrl = read.url('DATABASE_URL', ['postgres', 'postgresql']);
  if (databaseUrl) return { databaseUrl: secured(databaseUrl) };
  return { dataDir: read.text('DATA_DIR') ?? join(homedir(), '.local', 'share', 'premura') };
}
