import { sql } from 'kysely';
import { hasFreeOption, type LifeEvent } from '#domain/life-cycle.ts';
import { type App, scopeOf } from '#server/app.ts';
import { isAnswerOverdue } from '#server/features/reservations/disturbances.ts';
import { loadOptions } from '#server/features/reservations/present.ts';
import { type ReservationRow, reservationRows } from '#server/features/reservations/rows.ts';
import {
  apply,
  changeReservation,
  type Changes,
  type Locked,
  NO_MOVE,
} from '#server/features/reservations/transitions.ts';
import { forEach } from '#server/jobs/for-each.ts';
import { cancel } from './cancellation.ts';
import { recordDisturbances } from './disturbances.ts';
import { turnDeadline } from './move-requests.ts';

type Options = Locked['facts']['movingOptions'];

/**
 * At the original start a customer's request lapses and the appointment stands. A professional's proposal said that
 * they could not keep it, so with no answer it becomes their cancellation.
 */
function dueEvent(row: ReservationRow, movingOptions: Options, now: number): LifeEvent | null {
  const { moveState, startsAt, moveWarningAt, needsNewOptions } = row;
  if (moveState === 'none') return null;
  if (startsAt.getTime() <= now) return moveState === 'proposed' ? 'lapseProposal' : 'lapseMove';
  if (isAnswerOverdue(row, now)) return 'missAnswer';
  const areAllTaken = moveState !== 'requested' && !hasFreeOption({ movingOptions });
  if (areAllTaken !== needsNewOptions) return areAllTaken ? 'loseOptions' : 'regainOptions';
  return moveWarningAt && moveWarningAt.getTime() <= now ? 'warnOfLapse' : null;
}

/** Times that are all gone are no answer, and nothing that the customer could be late in choosing. */
function turnAfter(locked: Locked, areAllTaken: boolean): Changes {
  const deadline = turnDeadline(locked);
  if (!deadline) return {};
  if (!areAllTaken) return { answerBy: null, chooseBy: deadline };
  return { answerBy: locked.row.moveState === 'offered' ? deadline : null, chooseBy: null };
}

async function advance(locked: Locked): Promise<void> {
  const event = dueEvent(locked.row, locked.facts.movingOptions, locked.tx.now);
  const disturbances = recordDisturbances(locked);
  const needsNewOptions = event === 'loseOptions';
  if (event === 'lapseProposal') await cancel(locked, event, { cancellationReason: 'proposalLapsed' });
  else if (event === 'lapseMove') await apply(locked, event, { ...NO_MOVE, ...disturbances, moveOutcome: 'lapsed' });
  else if (event === 'missAnswer') await apply(locked, event, { ...disturbances, answerBy: null });
  else if (event === 'warnOfLapse') await apply(locked, event, { moveWarningAt: null });
  else if (event) await apply(locked, event, { needsNewOptions, ...turnAfter(locked, needsNewOptions) });
}

/** Whatever took the offered times, a booking, time off or the clock, it looks the same here. Only what is due takes a lock. */
export async function followMoves(app: App): Promise<void> {
  const open = await reservationRows(app.db, 'server')
    .where('r.moveState', '<>', sql.lit('none' as const))
    .execute();
  const scope = scopeOf(app);
  const optionsOf = await loadOptions(scope, open);
  await forEach(app, open, async (row) => {
    if (dueEvent(row, optionsOf(row), scope.now)) await changeReservation(app, 'server', row.id, advance);
  });
}
