import { type RawBuilder, sql } from 'kysely';
import type { Page } from '#contract/client.ts';
import type { ClientFilter } from '#contract/endpoints/clients.ts';
import type { Client } from '#contract/models/client.ts';
import { CLIENT_LIMIT, type Contact, looksLikePhone, phoneDigits, shownPhone } from '#domain/clients.ts';
import { PHONE_DAYS } from '#domain/privacy.ts';
import { DAY } from '#domain/time.ts';
import type { Scope } from '#server/app.ts';
import { containing, paged } from '#server/db/paged.ts';
import { hasWords } from '#server/db/word-search.ts';
import { Failure, found } from '#server/failure.ts';

/** A customer lends their account's phone with a booking, a relative's too. One that the professional wrote in lends nothing. */
export const lentPhone = (now: number): RawBuilder<string | null> =>
  sql`case when c.user_id is not null or exists (select from relative_clients where client_id = c.id) then (
    select lender.phone_number from reservations r join users lender on lender.id = r.buyer_id
    where r.client_id = c.id and not r.client_erased and r.ends_at >= ${new Date(now - PHONE_DAYS * DAY)}
    order by lender.phone_number is null, r.relative_id is not null, r.starts_at desc limit 1
  ) end`;

const isUpcoming = (now: number): RawBuilder<boolean> => sql`state = 'confirmed' and ends_at > ${new Date(now)}`;

// The return type is Kysely's, and as long as the query.
function clientsOf({ db }: Scope, professionalId: string) {
  return db.selectFrom('clients as c').where('c.professionalId', '=', professionalId).where('c.deletedAt', 'is', null);
}

function contactColumns(now: number) {
  const hasAccount = sql<boolean>`c.user_id is not null`.as('hasAccount');
  return ['c.id as _id', 'c.name', 'c.phoneNumber', lentPhone(now).as('lent'), 'c.email', hasAccount] as const;
}

function matches(q: string, now: number): RawBuilder<boolean> {
  if (!looksLikePhone(q)) return hasWords(sql`concat(c.folded_name, ' ', c.email)`, q);
  const digits = containing(phoneDigits(q));
  return sql`concat(c.phone_number, ' ', ${lentPhone(now)}) like ${digits}`;
}

export async function presentClients(scope: Scope, professionalId: string, ids: string[]): Promise<Client[]> {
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
    .select([
      ...contactColumns(scope.now),
      'c.birthDate',
      'c.fiscalCode',
      'c.billingAddress',
      'c.objectsToTs',
      'c.notes',
    ])
    .selectAll('history')
    .where(sql<boolean>`c.id = any(${ids})`)
    .orderBy('c.foldedName')
    .orderBy('c.id')
    .execute();
  return rows.map(({ lent, ...row }) => ({
    ...row,
    phoneNumber: shownPhone(row.phoneNumber, lent),
    phoneIsFromAccount: row.phoneNumber === null && lent !== null,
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
  return { items: await presentClients(scope, professionalId, ids), total };
}

export async function readClient(scope: Scope, professionalId: string, id: string): Promise<Client> {
  return found((await presentClients(scope, professionalId, [id]))[0]);
}

export async function requireClient(scope: Scope, professionalId: string, id: string): Promise<void> {
  found(await clientsOf(scope, professionalId).select('c.id').where('c.id', '=', id).executeTakeFirst());
}

export type KnownClient = Contact & Pick<Client, '_id'> & { isJoined: boolean; booksOnline: boolean };

/** An account's record, or one that only bookings for a relative made: a namesake in the shop may be somebody else. */
export const BOOKS_ONLINE: RawBuilder<boolean> = sql`(c.user_id is not null
  or (not c.is_joined and exists (select from relative_clients where client_id = c.id)))`;

/** Everybody, or only those who may be called `name`. The oldest come first. */
export async function contactsOf(scope: Scope, professionalId: string, name?: string): Promise<KnownClient[]> {
  const all = clientsOf(scope, professionalId)
    .select([...contactColumns(scope.now), 'c.isJoined', BOOKS_ONLINE.as('booksOnline')])
    .orderBy('c.id');
  const rows = await (name ? all.where(hasWords(sql`c.folded_name`, name)) : all).execute();
  return rows.map(({ lent, ...row }) => ({ ...row, phoneNumber: shownPhone(row.phoneNumber, lent) }));
}

export async function roomLeft(scope: Scope, professionalId: string): Promise<number> {
  const counted = clientsOf(scope, professionalId).select(sql<number>`count(*)`.as('count'));
  return CLIENT_LIMIT.perProfessional - (await counted.executeTakeFirstOrThrow()).count;
}

export async function requireRoom(scope: Scope, professionalId: string, newcomers: number): Promise<void> {
  if (newcomers > (await roomLeft(scope, professionalId))) throw new Failure('tooManyClients');
}
