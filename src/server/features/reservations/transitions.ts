import { sql, type Updateable } from 'kysely';
import type { Reservation } from '#contract/models/reservation.ts';
import { claimOf, isOpen } from '#domain/cases.ts';
import { LIFE_CYCLE, type LifeEvent, refusalOf } from '#domain/life-cycle.ts';
import { type ReservationFacts, takesUpTime } from '#domain/reservation.ts';
import type { App } from '#server/app.ts';
import type { Tables } from '#server/db/tables.ts';
import { Failure } from '#server/failure.ts';
import { lockProfessionalOf } from '#server/features/practice/locks.ts';
import { transact, type Tx } from '#server/transaction.ts';
import { announce } from './announce.ts';
import { clientMailIsDue } from './client-mail/due.ts';
import { factsOf, readReservation, readRow } from './present.ts';
import type { ReservationRow, Viewer } from './rows.ts';
import { TAKES_UP_TIME } from './states.ts';

export type Changes = Omit<Updateable<Tables['reservations']>, 'state'>;

/** A reservation as it stood when its professional's lock was taken. */
export interface Locked {
  tx: Tx;
  row: ReservationRow;
  facts: ReservationFacts;
  viewer: Viewer;
}

export const NO_MOVE: Changes = {
  moveState: 'none',
  movingOptions: '[]',
  moveAskedLate: false,
  moveMessage: null,
  moveOutcome: null,
  moveWarningAt: null,
  needsNewOptions: false,
  moveBlocksTime: false,
  answerBy: null,
  chooseBy: null,
};

export async function lockReservation(tx: Tx, viewer: Viewer, id: string): Promise<Locked> {
  await lockProfessionalOf(tx, 'reservations', id);
  const row = await readRow(tx, viewer, id);
  return { tx, row, viewer, facts: await factsOf(tx, row) };
}

/** Throws the life cycle's refusal, if it has one. */
export function allow({ tx, facts, viewer }: Locked, event: LifeEvent): void {
  if (viewer !== 'server' && viewer.role !== LIFE_CYCLE[event].actor) throw new Failure('notAllowed');
  // A code that was read in time stays good while it waits on a desktop. No other deadline goes by a desktop's word.
  const refusal = refusalOf(event, facts, event === 'validate' ? tx.madeAt : tx.now);
  if (refusal) throw new Failure(refusal);
}

/** A walk-in may have had the time of a no-show who turns out to have come. Both happened, so both stand. */
const TIME_IS_TAKEN = sql<boolean>`exists (
  select from reservations r
  where r.professional_id = reservations.professional_id and r.id <> reservations.id and ${TAKES_UP_TIME}
    and r.starts_at < reservations.ends_at and r.ends_at > reservations.starts_at)`;

/** The only way a reservation's state changes, and it tells those whom the event concerns. `amount` is a refund. */
export async function apply(locked: Locked, event: LifeEvent, changes: Changes = {}, amount?: number): Promise<void> {
  allow(locked, event);
  const state = LIFE_CYCLE[event].to;
  const retakesTime = locked.row.state === 'noShow' && state !== null && takesUpTime(state);
  const written = await locked.tx.db
    .updateTable('reservations')
    .set({
      ...(state && { state, holdExpiresAt: null, ...NO_MOVE }),
      ...(retakesTime && { sharesTime: TIME_IS_TAKEN }),
      ...changes,
      updatedAt: new Date(locked.tx.now),
    })
    .where('id', '=', locked.row.id)
    .returning([
      'state',
      'clientId',
      'startsAt',
      'moveState',
      'noShowAt',
      'cases',
      sql<boolean>`confirmed_at is not null`.as('wasConfirmed'),
    ])
    .executeTakeFirstOrThrow();
  await announce(locked.tx, { ...locked.row, ...written }, event, { amount });
  if (locked.row.origin === 'direct')
    await clientMailIsDue(
      locked.tx,
      [locked.row.clientId, written.clientId],
      event === 'moveDirect' ? 'afterPause' : 'now',
    );
  const claim = claimOf(locked.facts);
  if (state && claim && isOpen(claim)) await locked.tx.enqueue('case', claim._id);
}

/** One use case on one reservation, in one transaction. Answers with the reservation as it then stands. */
export function changeReservation(
  app: App,
  viewer: Viewer,
  id: string,
  work: (locked: Locked) => Promise<void>,
): Promise<Reservation> {
  return transact(app, async (tx) => {
    await work(await lockReservation(tx, viewer, id));
    return readReservation(tx, viewer, id);
  });
}
