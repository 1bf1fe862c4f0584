import { sql } from 'kysely';
import type { NewReservation } from '#contract/endpoints/booking.ts';
import type { OwnBy } from '#domain/own-clients.ts';
import { dayOf, singleDay } from '#domain/time.ts';
import { epochMs } from '#server/db/instants.ts';
import { type Blanks, precompiled } from '#server/db/precompiled.ts';
import { Failure, found } from '#server/failure.ts';
import { OWN_COMMISSION, ownByOf } from '#server/features/marketplace/own-clients/standing.ts';
import { lockProfessional } from '#server/features/practice/locks.ts';
import {
  type BookableService,
  serviceQuery,
  type ServiceWindow,
} from '#server/features/reservations/availability/bookable-service.ts';
import { calendarOf, calendarWindow } from '#server/features/reservations/availability/calendars.ts';
import type { Tx } from '#server/transaction.ts';
import { countedSince, type Standing, standingOf } from './allowance.ts';

export interface Hold {
  id: string;
  professionalId: string;
  from: number;
  expiresAt: number;
  couponId: string | null;
  paymentStarted: boolean;
}

/** All that a booking is decided on. */
export interface Facts {
  service: BookableService;
  standing: Standing;
  ownBy: OwnBy | null;
  ownCommission: number | null;
  /** The customer's, with every professional, those that have run out but have not been swept included. */
  holds: Hold[];
}

/** In the order of their ids, so that two bookings never deadlock. */
async function lockBothAgendas(tx: Tx, serviceId: string, otherId: string): Promise<void> {
  const service = tx.db.selectFrom('services').select('professionalId').where('id', '=', serviceId);
  const { professionalId } = found(await service.executeTakeFirst());
  for (const id of [professionalId, otherId].toSorted()) await lockProfessional(tx, id);
}

/** The customer's lock is asked for only by a row that already holds the professional's. */
const lockInOrder = precompiled((db, { serviceId, buyerId }: Blanks<{ serviceId: string; buyerId: string }>) => {
  const owner = db.selectFrom('services').select('professionalId').where('id', '=', serviceId);
  const buyer = db
    .selectFrom('users')
    .select(sql<boolean>`deleted_at is null`.as('is'))
    .where('id', '=', buyerId);
  return db
    .selectFrom(db.selectFrom('professionals').select('id').where('id', '=', owner).forNoKeyUpdate().as('locked'))
    .select(
      buyer
        .where(sql<boolean>`locked.id is not null`)
        .forNoKeyUpdate()
        .as('isBuyerThere'),
    );
});

/**
 * Locks the service's professional, and another whose hold may end. Then the customer, which keeps their limit of
 * holds, and their coupons, right across professionals.
 */
export async function lockParties(tx: Tx, buyerId: string, serviceId: string, otherId?: string): Promise<void> {
  if (otherId) await lockBothAgendas(tx, serviceId, otherId);
  const [locked] = await lockInOrder(tx.db, { serviceId, buyerId });
  if (!found(locked).isBuyerThere) throw new Failure('loginRequired');
}

type Asked = ServiceWindow & { buyerId: string; linkKey: string | null; since: Date };

const findFacts = precompiled((db, values: Blanks<Asked>) => {
  const holds = sql<Hold[]>`to_json(array(
    select json_build_object('id', id, 'professionalId', professional_id, 'from', ${epochMs('startsAt')},
      'expiresAt', ${epochMs('holdExpiresAt')}, 'couponId', coupon_id, 'paymentStarted', payment_started)
    from reservations where buyer_id = ${values.buyerId} and state = 'held'))`;
  const standing = standingOf(sql`p.id`, values.buyerId, values.since);
  return serviceQuery(db, values)
    .select([holds.as('holds'), standing.as('standing')])
    .select([ownByOf(sql`p.id`, values.buyerId, values.linkKey).as('ownBy'), OWN_COMMISSION.as('ownCommission')]);
});

/** A statement apart from the locks: one that waits for a lock does not see what was committed meanwhile. */
export async function loadFacts({ db, now }: Tx, buyerId: string, form: NewReservation): Promise<Facts> {
  const { serviceId, from, linkKey = null } = form;
  const day = singleDay(dayOf(from));
  const [row] = await findFacts(db, {
    serviceId,
    buyerId,
    linkKey,
    since: countedSince(now),
    ...calendarWindow(day),
  });
  const { holds, standing, ownBy, ownCommission, ...service } = found(row);
  return { holds, standing, ownBy, ownCommission, service: { ...service, calendar: calendarOf(service, day) } };
}
