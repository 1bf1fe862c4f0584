import type { Reservation } from '#contract/models/reservation.ts';
import { directFit, startRefusal } from '#domain/availability.ts';
import { freeCancellationLoss } from '#domain/cancellation.ts';
import { can, type LifeEvent } from '#domain/life-cycle.ts';
import type { MoveKind } from '#domain/reservation.ts';
import { dayOf, isOnGrid, MINUTE } from '#domain/time.ts';
import type { AccountActor, App, Scope } from '#server/app.ts';
import { Failure } from '#server/failure.ts';
import { updateBooks } from '#server/features/billing/books/update.ts';
import { loadCalendar } from '#server/features/reservations/availability/calendars.ts';
import type { Fitting } from '#server/features/reservations/availability/slots.ts';
import { readRow, visitIn } from '#server/features/reservations/present.ts';
import { allow, apply, changeReservation, type Locked, NO_MOVE } from '#server/features/reservations/transitions.ts';
import { blockVacatedTime } from './vacated-time.ts';

/** Where a reservation could go: its own time counts as free. */
export function moving(scope: Scope, actor: AccountActor, id: string): Fitting {
  return async (range) => {
    const row = await readRow(scope, actor, id);
    return { calendar: await loadCalendar(scope.db, row.professionalId, range, id), visit: visitIn(row) };
  };
}

export async function checkNewStart({ tx, row }: Locked, from: number): Promise<void> {
  // A direct booking may run past midnight.
  const days = { firstDay: dayOf(from), lastDay: dayOf(from + visitIn(row).duration * MINUTE) };
  const calendar = await loadCalendar(tx.db, row.professionalId, days, row.id);
  if (row.origin === 'direct') {
    if (!isOnGrid(from)) throw new Failure('offGrid');
    if (directFit(calendar, visitIn(row), from) === 'overlapping') throw new Failure('overlappingReservation');
    return;
  }
  const refusal = startRefusal(calendar, visitIn(row), from, tx.now);
  if (refusal) throw new Failure(refusal);
}

function eventOf({ row, facts, tx }: Locked, actor: AccountActor): { event: LifeEvent; kind: MoveKind } {
  if (actor.role === 'professional') return { event: 'moveDirect', kind: 'professional' };
  if (row.allowsSelfMove && !can('acceptOption', facts, tx.now)) return { event: 'moveSelf', kind: 'customerSelf' };
  return { event: 'acceptOption', kind: row.moveState === 'proposed' ? 'professional' : 'customerRequest' };
}

export function moveReservation(app: App, actor: AccountActor, id: string, from: number): Promise<Reservation> {
  return changeReservation(app, actor, id, async (locked) => {
    const { tx, row, facts } = locked;
    const { event, kind } = eventOf(locked, actor);
    allow(locked, event);
    const newFrom = new Date(from).toISOString();
    if (event === 'acceptOption' && !row.movingOptions.includes(newFrom)) throw new Failure('notAnOption');
    if (newFrom === facts.from) return;
    await checkNewStart(locked, from);

    const move = { ...facts, moveAskedLate: row.moveAskedLate, chooseBy: row.chooseBy?.toISOString() };
    await apply(locked, event, {
      ...NO_MOVE,
      startsAt: new Date(from),
      endsAt: new Date(from + visitIn(row).duration * MINUTE),
      movingHistory: JSON.stringify([
        ...row.movingHistory,
        { from: facts.from, newFrom, at: new Date(tx.madeAt), kind },
      ]),
      freeCancellationLost: freeCancellationLoss(move, tx.now) !== null,
      disturbances: '[]',
      remindedAt: null,
      sharesTime: false,
    });
    if (row.isPaidByCard) await updateBooks(tx, id);
    const staysInPart = Math.abs(from - row.startsAt.getTime()) < visitIn(row).duration * MINUTE;
    if (row.moveBlocksTime && !staysInPart) await blockVacatedTime(locked);
  });
}
