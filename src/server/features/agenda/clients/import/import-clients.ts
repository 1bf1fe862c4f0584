import { sql } from 'kysely';
import type { ImportOptions } from '#contract/endpoints/clients.ts';
import type { ClientImport } from '#contract/models/client.ts';
import { type Contact, KnownClients } from '#domain/clients.ts';
import type { Locale } from '#domain/locale.ts';
import { describeProblem } from '#domain/problems.ts';
import { type App, type Scope, scopeOf } from '#server/app.ts';
import { newId } from '#server/db/ids.ts';
import { contactsOf, requireRoom } from '#server/features/agenda/clients/client-list.ts';
import { lockProfessional } from '#server/features/practice/locks.ts';
import { I18N } from '#server/i18n.ts';
import { transact } from '#server/transaction.ts';
import { readClientFile } from './read-file.ts';
import type { GoodRow } from './rows.ts';

const SAMPLE_ROWS = 50;

async function newcomersAmong(scope: Scope, professionalId: string, rows: GoodRow[]): Promise<GoodRow[]> {
  const known = new KnownClients<Contact>(await contactsOf(scope, professionalId));
  const newcomers: GoodRow[] = [];
  for (const row of rows) {
    if (known.sameAs(row).length > 0) continue;
    known.add(row);
    newcomers.push(row);
  }
  await requireRoom(scope, professionalId, newcomers.length);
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
    badRows: bad.map(({ fault, ...row }) => ({ ...row, message: describeProblem(fault, I18N[locale]) })),
    usedColumns: columns.used.map(({ heading }) => heading),
    ignoredColumns: columns.header.cells.filter((heading, index) => heading.trim() && !isUsed.has(index)),
  };
}
