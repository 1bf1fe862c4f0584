import { type RawBuilder, sql } from 'kysely';
import type { NewReservation } from '#contract/endpoints/booking.ts';
import type { OwnTerms } from '#contract/endpoints/own-clients.ts';
import { shopRefusalOf } from '#domain/own-clients.ts';
import { DAY } from '#domain/time.ts';
import type { Scope } from '#server/app.ts';
import { Failure } from '#server/failure.ts';
import { newSessions } from '#server/features/billing/packages/sessions.ts';
import type { Id } from '#server/features/marketplace/blocking/refusal.ts';
import { SHOP_KEY, TAKES_SHOP_BOOKINGS } from '#server/features/reservations/availability/own-link.ts';
import { apply, lockReservation } from '#server/features/reservations/transitions.ts';
import type { Tx } from '#server/transaction.ts';
import { admitClient, OWN_COMMISSION, ownByOf } from './standing.ts';

const shopVisits = (professionalId: Id, userId: Id): RawBuilder<unknown> =>
  sql`from reservations where buyer_id = ${userId} and professional_id = ${professionalId} and pays_at_shop`;

/** Withdrawing the mark, or marking the visit done after all, changes its state and so gives the privilege back. */
export const hasMissed = (professionalId: Id, userId: Id): RawBuilder<boolean> =>
  sql`exists (select ${shopVisits(professionalId, userId)} and state = 'noShow' and not no_show_forgiven)`;

interface Asking {
  professionalId: string;
  linkKey?: string | null;
}

/** Undefined for a customer who is not, and would not become, this professional's own. */
export async function ownTermsOf(
  { db, now }: Scope,
  userId: string,
  { professionalId, linkKey = null }: Asking,
): Promise<OwnTerms | undefined> {
  const visits = shopVisits(professionalId, userId);
  const facts = await db
    .selectFrom('professionals as p')
    .innerJoin('users as u', (join) => join.on('u.id', '=', userId))
    .leftJoin('clientStandings as s', (join) =>
      join.onRef('s.userId', '=', 'u.id').onRef('s.professionalId', '=', 'p.id'),
    )
    .select([
      sql<boolean>`${ownByOf(professionalId, userId, linkKey)} is not null`.as('isOwn'),
      TAKES_SHOP_BOOKINGS.as('isOffered'),
      sql<boolean>`s.is_shop_withheld is true`.as('isWithheld'),
      hasMissed(professionalId, userId).as('hasMissed'),
      sql<boolean>`u.email_confirmed_at is not null`.as('hasConfirmedEmail'),
      sql<number>`(select count(*) ${visits} and state = 'confirmed' and ends_at > ${new Date(now)})`.as('ahead'),
      sql<number>`(select count(*) ${visits} and created_at > ${new Date(now - DAY)})`.as('inADay'),
      OWN_COMMISSION.as('commission'),
      SHOP_KEY.as('shopKey'),
    ])
    .where('p.id', '=', professionalId)
    .executeTakeFirst();
  if (!facts?.isOwn) return undefined;
  return { commission: facts.commission, linkKey: facts.shopKey, shopRefusal: shopRefusalOf(facts) };
}

/** The caller holds the professional's lock and the customer's. */
export async function requirePayAtShop(tx: Tx, userId: string, asking: Asking): Promise<void> {
  const terms = await ownTermsOf(tx, userId, asking);
  if (!terms || terms.shopRefusal) throw new Failure(terms?.shopRefusal ?? 'payAtShopClosed');
}

/** What a second click, or a second tab, asks for again. */
export async function sameShopBooking({ db }: Tx, userId: string, form: NewReservation): Promise<string | undefined> {
  const same = await db
    .selectFrom('reservations')
    .select('id')
    .where('buyerId', '=', userId)
    .where('startsAt', '=', new Date(form.from))
    .where('serviceId', '=', form.serviceId)
    .where('mode', '=', form.mode)
    .where('relativeId', 'is not distinct from', form.relativeId ?? null)
    .where('paysAtShop', '=', true)
    .where('state', '=', 'confirmed')
    .executeTakeFirst();
  return same?.id;
}

/**
 * There is no payment to wait for, so the hold is confirmed in the transaction that made it. It is a session if its
 * client has one left. Whoever expected to pay was not shown a session's terms, and so is not held to them.
 */
export async function confirmUnpaid(tx: Tx, holdId: string, expectedTotal?: number): Promise<void> {
  const locked = await lockReservation(tx, 'server', holdId);
  const { professionalId, serviceId, terms: own } = locked.row;
  const clientId = await admitClient(locked);
  const wanted = { professionalId, clientId, serviceId, count: 1, own };
  const [session] = await newSessions(tx, { drawsOnPackages: true }, wanted);
  if (!session && (expectedTotal ?? own.price) !== own.price) throw new Failure('priceChanged');
  const drawn = session && { ...session, cancelsFree: Boolean(expectedTotal) };
  await apply(locked, 'settle', { ...drawn, clientId, confirmedAt: new Date(tx.now) });
}
