import { sql } from 'kysely';
import type { Api } from '#contract/api.ts';
import type { Parsed } from '#contract/endpoint.ts';
import type { Reservation } from '#contract/models/reservation.ts';
import { isShortNotice } from '#domain/cancellation.ts';
import type { App, ProfessionalActor, Scope } from '#server/app.ts';
import { Failure } from '#server/failure.ts';
import { lockProfessional } from '#server/features/practice/locks.ts';
import { announce } from '#server/features/reservations/announce.ts';
import { presentAll } from '#server/features/reservations/present.ts';
import { type ReservationQuery, reservationRows } from '#server/features/reservations/rows.ts';
import { MAY_YET_HAPPEN } from '#server/features/reservations/states.ts';
import { apply, type Changes, type Locked, lockReservation } from '#server/features/reservations/transitions.ts';
import { transact, type Tx } from '#server/transaction.ts';
import { recordDisturbances } from './disturbances.ts';

const ahead = ({ db, now }: Scope, actor: ProfessionalActor): ReservationQuery =>
  reservationRows(db, actor)
    .where('r.hasOldAddress', '=', true)
    .where('r.state', '=', 'confirmed')
    .where('r.startsAt', '>', new Date(now))
    .orderBy('r.startsAt');

/** The reminder has said that the place is in doubt, or the customer may have let the free cancellation pass for it. */
const wasLeftInDoubt = ({ row, facts, tx }: Locked): boolean =>
  row.remindedAt !== null || isShortNotice(facts.from, tx.now);

function settlePlace(locked: Locked, event: 'relocate' | 'keepAddress', place: Changes = {}): Promise<void> {
  const disturbs = event === 'relocate' || wasLeftInDoubt(locked);
  return apply(locked, event, {
    hasOldAddress: false,
    ...place,
    ...(disturbs && recordDisturbances(locked, 'shopMoved')),
  });
}

/**
 * Call it, under the professional's lock, when the shop's address has changed or the shop has closed or reopened.
 * Nothing follows by itself: the bookings before the removal day may well stay where they are.
 */
export async function markOldAddresses(tx: Tx, actor: ProfessionalActor): Promise<void> {
  const { address, doesServiceInStore } = await lockProfessional(tx, actor.professionalId);
  for (const row of doesServiceInStore ? await ahead(tx, actor).where('r.address', '=', address).execute() : [])
    await settlePlace(await lockReservation(tx, actor, row.id), 'keepAddress');
  const isOld = sql<boolean>`(address <> ${address} or not ${doesServiceInStore})`;
  await tx.db
    .updateTable('reservations as r')
    .set({ hasOldAddress: isOld, updatedAt: new Date(tx.now) })
    .where('professionalId', '=', actor.professionalId)
    .where('mode', '=', 'store')
    .where(MAY_YET_HAPPEN)
    .where('startsAt', '>', new Date(tx.now))
    .where('hasOldAddress', '<>', isOld)
    .execute();
  const first = await ahead(tx, actor).limit(1).executeTakeFirst();
  if (first) await announce(tx, first, 'shopMoved');
}

export async function listAtOldAddress(scope: Scope, actor: ProfessionalActor): Promise<Reservation[]> {
  return presentAll(scope, await ahead(scope, actor).execute(), actor);
}

/** Those that have been settled meanwhile, or are not the professional's, are passed over. */
export function settleOldAddress(
  app: App,
  actor: ProfessionalActor,
  { reservationIds, decision }: Parsed<Api['POST /old-address'], 'body'>,
): Promise<void> {
  return transact(app, async (tx) => {
    const { address, lng, lat, doesServiceInStore } = await lockProfessional(tx, actor.professionalId);
    if (decision === 'relocate' && !doesServiceInStore) throw new Failure('noShop');
    const chosen = new Set(reservationIds);
    for (const { id, relocationCount } of await ahead(tx, actor).execute()) {
      if (!chosen.has(id)) continue;
      const place = { address, lng, lat, relocatedAt: new Date(tx.now), relocationCount: relocationCount + 1 };
      await settlePlace(await lockReservation(tx, actor, id), decision, decision === 'relocate' ? place : {});
    }
  });
}
