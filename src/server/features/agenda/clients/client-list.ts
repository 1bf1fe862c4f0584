import { type RawBuilder, sql } from 'kysely';
import type { Page } from '#contract/client.ts';
import type { ClientFilter } from '#contract/endpoints/clients.ts';
import type { Client } from '#contract/models/client.ts';
import { type Contact, looksLikePhone } from '#domain/clients.ts';
import { PHONE_DAYS } from '#domain/privacy.ts';
import { DAY } from '#domain/time.ts';
import type { Scope } from '#server/app.ts';
import { containing, paged } from '#server/db/paged.ts';
import { hasWords } from '#server/db/word-search.ts';
import { found } from '#server/failure.ts';

/** A customer lends their account's phone with a paid booking. One that the professional wrote in lends nothing. */
const lentPhone = (now: number): RawBuilder<string | null> =>
  sql`case when account.phone_number is not null and exists (
    select from reservations where client_id = c.id and origin = 'marketplace' and not client_erased
      and ends_at >= ${new Date(now - PHONE_DAYS * DAY)}
  ) then account.phone_number end`;

/** A number that the professional typed is theirs, and comes first. */
const shownPhone = (now: number): RawBuilder<string | null> => sql`coalesce(c.phone_number, ${lentPhone(now)})`;

const isUpcoming = (now: number): RawBuilder<boolean> => sql`state = 'confirmed' and ends_at > ${new Date(now)}`;

// The return type is Kysely's, and as long as the query.
function clientsOf({ db }: Scope, professionalId: string) {
  return db
    .selectFrom('clients as c')
    .leftJoin('users as account', 'account.id', 'c.userId')
    .where('c.professionalId', '=', professionalId)
    .where('c.deletedAt', 'is', null);
}

function matches(q: string, now: number): RawBuilder<boolean> {
  if (!looksLikePhone(q)) return hasWords(sql`concat(c.folded_name, ' ', c.email)`, q);
  const digits = containing(q.replaceAll(/\D/g, '').replace(/^00/, ''));
  return sql`concat(c.phone_number, ' ', ${lentPhone(now)}) like ${digits}`;
}

async function present(scope: Scope, professionalId: string, ids: string[]): Promise<Client[]> {
  const history = scope.db
    .selectFrom('reservations')
    .select([
      sql<number>`count(*) filter (where state = 'performed')`.as('visits'),
      sql<number>`count(*) filter (where state = 'noShow')`.as('noShows'),
      sql<Date | null>`max(starts_at) filter (where state = 'performed')`.as('lastVisitAt'),
      sql<Date | null>`min(starts_at) filter (where ${isUpcoming(scope.now)})`.as('nextVisitAt'),
    ])
    .where(sql<boolean>`client_id = c.id`);
  const rows = await clientsOf(scope, professionalId)
    .crossJoinLateral(history.as('history'))
    .select(['c.id as _id', 'c.name', shownPhone(scope.now).as('phoneNumber'), 'c.email', 'c.notes'])
    .select(sql<boolean>`c.phone_number is null and ${lentPhone(scope.now)} is not null`.as('phoneIsFromAccount'))
    .select(sql<boolean>`c.user_id is not null`.as('hasAccount'))
    .selectAll('history')
    .where(sql<boolean>`c.id = any(${ids})`)
    .orderBy('c.foldedName')
    .orderBy('c.id')
    .execute();
  return rows.map((row) => ({
    ...row,
    lastVisitAt: row.lastVisitAt?.toISOString() ?? null,
    nextVisitAt: row.nextVisitAt?.toISOString() ?? null,
  }));
}

export async function listClients(scope: Scope, professionalId: string, filter: ClientFilter): Promise<Page<Client>> {
  let query = clientsOf(scope, professionalId).select('c.id').orderBy('c.foldedName').orderBy('c.id');
  if (filter.q) query = query.where(matches(filter.q, scope.now));
  if (filter.only) {
    const booked = scope.db
      .selectFrom('reservations')
      .select('clientId')
      .where('professionalId', '=', professionalId)
      .where(filter.only === 'upcoming' ? isUpcoming(scope.now) : sql<boolean>`state = 'noShow'`);
    query = query.where('c.id', 'in', booked);
  }
  // Histories are counted for the page alone.
  const { items, total } = await paged(query, filter);
  const ids = items.map(({ id }) => id);
  return { items: await present(scope, professionalId, ids), total };
}

export async function readClient(scope: Scope, professionalId: string, id: string): Promise<Client> {
  return found((await present(scope, professionalId, [id]))[0]);
}

/** Everybody, or only those who can be reached as `like` can. */
export function contactsOf(scope: Scope, professionalId: string, like?: Omit<Contact, 'name'>): Promise<Contact[]> {
  const phone = shownPhone(scope.now);
  const all = clientsOf(scope, professionalId).select(['c.name', phone.as('phoneNumber'), 'c.email']);
  return (like ? all.where(sql<boolean>`(${phone} = ${like.phoneNumber} or c.email = ${like.email})`) : all).execute();
}

export async function countClients(scope: Scope, professionalId: string): Promise<number> {
  const counted = clientsOf(scope, professionalId).select(sql<number>`count(*)`.as('count'));
  return (await counted.executeTakeFirstOrThrow()).count;
}
