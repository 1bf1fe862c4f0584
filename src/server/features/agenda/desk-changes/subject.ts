import type { DeskChange } from '#contract/desk/changes.ts';
import type { Subject } from '#contract/desk/seen.ts';
import { intervalOf } from '#domain/planning.ts';
import type { ProfessionalActor } from '#server/app.ts';
import { found } from '#server/failure.ts';
import { lockNote } from '#server/features/agenda/clients/records/visit-notes.ts';
import { laterInSeries } from '#server/features/agenda/planning/direct-bookings.ts';
import { readBill } from '#server/features/billing/till/bills.ts';
import { affectedBy } from '#server/features/reservations/availability/periods.ts';
import { readReservation, reservationIdOf } from '#server/features/reservations/present.ts';
import type { Tx } from '#server/transaction.ts';

/** The professional's row must be locked, and the body must have passed its route's check. */
export async function subjectOf(tx: Tx, actor: ProfessionalActor, change: DeskChange): Promise<Subject> {
  const { db } = tx;
  const { professionalId } = actor;
  const { route, id = '', body } = change;
  switch (route) {
    case 'POST /reservations/direct': {
      const own = db.selectFrom('services').where('professionalId', '=', professionalId);
      const service = own.select(['price', 'homePrice', 'duration']).where('id', '=', String(body.serviceId));
      return { service: found(await service.executeTakeFirst()) };
    }
    case 'POST /reservations/:id/seriesCancellation': {
      const later = await laterInSeries(db, professionalId, id);
      return { reservation: await readReservation(tx, actor, id), coveredIds: later.map(({ _id }) => _id) };
    }
    case 'POST /time-off': {
      const period = intervalOf({ from: String(body.from), to: String(body.to) });
      const covered = await affectedBy({ db, now: tx.madeAt }, professionalId, period);
      // Time off ends an unpaid hold by itself.
      return { coveredIds: covered.filter(({ state }) => state !== 'held').map(({ _id }) => _id) };
    }
    case 'PUT /performed-services/:id':
      return { reservation: await readReservation(tx, actor, await reservationIdOf(tx, id)) };
    case 'DELETE /visit-notes/:id':
      return { note: await lockNote(tx, professionalId, id) };
    default:
      if (route.includes(' /reservations/')) return { reservation: await readReservation(tx, actor, id) };
      return / \/(bills|packages)\//.test(route) ? { bill: await readBill(db, professionalId, id) } : {};
  }
}
