import { sql } from 'kysely';
import { nameKey } from '#domain/clients.ts';
import type { Scope } from '#server/app.ts';
import { batchesOf, isAmong } from '#server/db/batches.ts';
import { BOOKS_ONLINE, lentPhone } from '#server/features/agenda/clients/client-list.ts';
import { changesSince, presentMoment } from '#server/features/agenda/sync/journal.ts';
import type { Entry } from './roster.ts';
import type { GoodRow } from './rows.ts';

export type FindNamesakes = (scope: Scope, rows: GoodRow[]) => Promise<Entry[]>;

const NAMES_AT_ONCE = 1000;

async function entriesWith({ db, now }: Scope, ids: string[]): Promise<Entry[]> {
  const clients = await db
    .selectFrom('clients as c')
    .select(['id', 'name', 'phoneNumber', 'email', 'birthDate', 'fiscalCode', 'billingAddress', 'objectsToTs', 'notes'])
    .select([lentPhone(now).as('lent'), BOOKS_ONLINE.as('booksOnline')])
    .where(isAmong('id', ids))
    .where('deletedAt', 'is', null)
    .orderBy('id')
    .execute();
  return clients.map(({ id, name, lent, booksOnline, ...details }) => ({
    id,
    name,
    details,
    booksOnline,
    lentPhone: details.phoneNumber ? null : lent,
  }));
}

/** Reads every client's name once. Each search then first learns from the journal who has come or changed since. */
export async function namesakesAmong({ db }: Scope, professionalId: string): Promise<FindNamesakes> {
  const idsByName = new Map<string, string[]>();
  function learn(clients: { id: string; name: string }[]): void {
    for (const { id, name } of clients) {
      const key = nameKey(name);
      if (!idsByName.get(key)?.push(id)) idsByName.set(key, [id]);
    }
  }

  let { snapshot: seen } = await presentMoment(db);
  const all = db.selectFrom('clients').select(['id', 'name']).where('professionalId', '=', professionalId);
  for await (const clients of batchesOf(db, all, 'id', { size: NAMES_AT_ONCE })) learn(clients);

  return async (scope, rows) => {
    const changed = sql<boolean>`id = any(array(select client_id from ${changesSince(professionalId, seen)} j))`;
    seen = (await presentMoment(scope.db)).snapshot;
    learn(await scope.db.selectFrom('clients').select(['id', 'name']).where(changed).execute());

    const names = new Set(rows.map(({ name }) => nameKey(name)));
    const entries = await entriesWith(
      scope,
      [...names].flatMap((name) => idsByName.get(name) ?? []),
    );
    return entries.filter(({ name }) => names.has(nameKey(name)));
  };
}
