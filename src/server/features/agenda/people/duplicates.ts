import { type RawBuilder, sql } from 'kysely';
import type { Page } from '#contract/client.ts';
import type { DuplicateFilter } from '#contract/endpoints/people.ts';
import type { Duplicate } from '#contract/models/people.ts';
import { type Candidate, findDuplicates, pairOf } from '#domain/duplicates.ts';
import { APOSTROPHES } from '#domain/fold.ts';
import { windowOf } from '#domain/paging.ts';
import type { Scope } from '#server/app.ts';
import type { Db } from '#server/db/tables.ts';
import { hasWords } from '#server/db/word-search.ts';
import { found } from '#server/failure.ts';
import { presentClients } from '#server/features/agenda/clients/client-list.ts';

const TRAITS = sql`array[c.phone_number, c.email, c.fiscal_code, account.phone_number, account.email]`;

/** Equal for names that are one, and far cheaper than `name_key`. The rules then tell apart those that only collide. */
const NAME_HASH = sql`(select sum(hashtext(word))::text
  from unnest(string_to_array(translate(c.folded_name, ${`,${APOSTROPHES}`}, ' '), ' ')) word where word <> '')`;

/** In a long list most have nothing in common with anybody, and need not leave the database. */
const withSharedTrait = (professionalId: string): RawBuilder<string> =>
  sql`(select id from (
    select c.id, count(*) over (partition by trait collate "C") as holders
    from clients c left join users account on account.id = c.user_id, unnest(${TRAITS} || ${NAME_HASH}) trait
    where c.professional_id = ${professionalId} and c.deleted_at is null and trait is not null
  ) traits where holders > 1)`;

/** Those who have anything in common with another client, or with this one. */
async function candidatesOf(db: Db, professionalId: string, clientId?: string): Promise<Candidate[]> {
  const bookers = db
    .selectFrom('relativeClients as link')
    .innerJoin('relatives', 'relatives.id', 'link.relativeId')
    .select(['link.clientId', sql<string[]>`json_agg(relatives.user_id)`.as('bookerIds')])
    .where('link.professionalId', '=', professionalId)
    .groupBy('link.clientId');
  const all = db
    .selectFrom('clients as c')
    .leftJoin('users as account', 'account.id', 'c.userId')
    .leftJoin(bookers.as('bookers'), 'bookers.clientId', 'c.id')
    .select(['c.id', 'c.name', 'c.phoneNumber', 'c.email', 'c.birthDate', 'c.fiscalCode', 'c.userId', 'bookerIds'])
    .select('account.phoneNumber as accountPhone')
    .select(
      sql<string | null>`case when account.email_confirmed_at is not null then account.email end`.as('accountEmail'),
    )
    .where('c.professionalId', '=', professionalId)
    .where('c.deletedAt', 'is', null)
    .orderBy('c.foldedName')
    .orderBy('c.id');
  if (!clientId) return all.where('c.id', 'in', withSharedTrait(professionalId)).execute();

  const one = found(await all.where('c.id', '=', clientId).executeTakeFirst());
  const traits = [one.phoneNumber, one.email, one.fiscalCode, one.accountPhone, one.accountEmail].filter(Boolean);
  const sharesTrait = sql`${TRAITS} && ${traits}::text[]`;
  return all
    .where(sql<boolean>`(c.id = ${clientId} or ${sharesTrait} or ${hasWords(sql`c.folded_name`, one.name)})`)
    .execute();
}

export async function listDuplicates(
  scope: Scope,
  professionalId: string,
  { clientId, ...paging }: DuplicateFilter,
): Promise<Page<Duplicate>> {
  const distinct = await scope.db
    .selectFrom('distinctClients as d')
    .innerJoin('clients as c', 'c.id', 'd.clientId')
    .select(['d.clientId', 'd.otherId'])
    .where('c.professionalId', '=', professionalId)
    .execute();
  const suggestions = findDuplicates(
    await candidatesOf(scope.db, professionalId, clientId),
    distinct.map((pair) => [pair.clientId, pair.otherId]),
  ).filter(({ ids }) => !clientId || ids.includes(clientId));

  const { offset, limit } = windowOf(paging);
  const shown = suggestions.slice(offset, offset + limit);
  const clients = await presentClients(
    scope,
    professionalId,
    shown.flatMap(({ ids }) => ids),
  );
  const items = shown.flatMap(({ reason, ids }) => {
    const [client, other] = (ids[1] === clientId ? ids.toReversed() : ids).map((id) =>
      clients.find(({ _id }) => _id === id),
    );
    return client && other ? [{ reason, client, other }] : [];
  });
  return { items, total: suggestions.length };
}

export async function markDistinct(db: Db, id: string, otherClientId: string): Promise<void> {
  const [clientId, otherId] = pairOf(id, otherClientId);
  await db
    .insertInto('distinctClients')
    .values({ clientId, otherId })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Those whom the professional has told apart from this client. */
export async function distinctFrom(db: Db, id: string): Promise<string[]> {
  const pairs = await db
    .selectFrom('distinctClients')
    .selectAll()
    .where((eb) => eb.or([eb('clientId', '=', id), eb('otherId', '=', id)]))
    .execute();
  return pairs.map(({ clientId, otherId }) => (clientId === id ? otherId : clientId));
}
