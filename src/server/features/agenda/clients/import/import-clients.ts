import { sql } from 'kysely';
import type { ImportOptions } from '#contract/endpoints/clients.ts';
import type { ClientImport } from '#contract/models/client.ts';
import { CLIENT_LIMIT, KnownClients } from '#domain/clients.ts';
import type { Locale } from '#domain/locale.ts';
import { describeProblem } from '#domain/problems.ts';
import { type App, type Scope, scopeOf } from '#server/app.ts';
import { newId } from '#server/db/ids.ts';
import { Failure } from '#server/failure.ts';
import { contactsOf } from '#server/features/agenda/clients/client-list.ts';
import { lockProfessional } from '#server/features/practice/locks.ts';
import { transact } from '#server/transaction.ts';
import { readClientFile } from './read-file.ts';
import type { GoodRow } from './rows.ts';

const SAMPLE_ROWS = 50;

async function newcomersAmong(scope: Scope, professionalId: string, rows: GoodRow[]): Promise<GoodRow[]> {
  const contacts = await contactsOf(scope, professionalId);
  const known = new KnownClients(contacts);
  const newcomers: GoodRow[] = [];
  for (const row of rows) {
    if (known.has(row)) continue;
    known.add(row);
    newcomers.push(row);
  }
  if (contacts.length + newcomers.length > CLIENT_LIMIT.perProfessional) throw new Failure('tooManyClients');
  return newcomers;
}

function addNewcomers(app: App, professionalId: string, rows: GoodRow[]): Promise<GoodRow[]> {
  return transact(app, async (tx) => {
    // Two imports at once must not both find a client missing.
    await lockProfessional(tx, professionalId);
    const newcomers = await newcomersAmong(tx, professionalId, rows);
    const records = JSON.stringify(newcomers.map((row) => ({ ...row, id: newId() })));
    await sql`insert into clients (id, professional_id, name, phone_number, email, notes)
      select id, ${professionalId}, name, "phoneNumber", email, notes
      from json_to_recordset(${records}::json) as (id text, name text, "phoneNumber" text, email text, notes text)`.execute(
      tx.db,
    );
    return newcomers;
  });
}

export async function importClients(
  app: App,
  professionalId: string,
  content: Buffer,
  { preview, encoding = 'utf-8' }: ImportOptions,
  locale: Locale,
): Promise<ClientImport> {
  const { columns, good, bad } = await readClientFile(content, encoding);
  const added = await (preview
    ? newcomersAmong(scopeOf(app), professionalId, good)
    : addNewcomers(app, professionalId, good));
  const isUsed = new Set(columns.used.map(({ index }) => index));
  return {
    added: added.length,
    known: good.length - added.length,
    sample: added.slice(0, SAMPLE_ROWS),
    badRows: bad.map(({ fault, ...row }) => ({ ...row, message: describeProblem(fault, locale) })),
    usedColumns: columns.used.map(({ heading }) => heading),
    ignoredColumns: columns.header.cells.filter((heading, index) => heading.trim() && !isUsed.has(index)),
  };
}
