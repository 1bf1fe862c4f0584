import type { Api } from '#contract/api.ts';
import type { Parsed } from '#contract/endpoint.ts';
import type { Reservation } from '#contract/models/reservation.ts';
import { deadlineAhead, isShortNotice } from '#domain/cancellation.ts';
import { MOVE_OPTION_COUNT } from '#domain/limits.ts';
import { lapseWarningAt } from '#domain/move-warning.ts';
import type { AccountActor, App } from '#server/app.ts';
import { invalid } from '#server/failure.ts';
import {
  allow,
  apply,
  changeReservation,
  type Changes,
  type Locked,
  NO_MOVE,
} from '#server/features/reservations/transitions.ts';
import { recordDisturbances } from './disturbances.ts';
import { checkNewStart } from './move.ts';

const dateOf = (instant: number | null): Date | null => (instant === null ? null : new Date(instant));

const warningFor = ({ facts, tx }: Locked): Date | null => dateOf(lapseWarningAt(facts.from, tx.now));

/** Whoever has the next move has until the free cancellation ends. Null if there is none left to lose. */
export const turnDeadline = ({ facts, tx }: Locked): Date | null => dateOf(deadlineAhead(facts, tx.now));

/** What changes when these starts go on offer. */
export function offerOf(locked: Locked, starts: number[], moveState: 'offered' | 'proposed'): Changes {
  return {
    ...recordDisturbances(locked),
    moveState,
    movingOptions: JSON.stringify(starts.map((from) => new Date(from))),
    moveOutcome: null,
    moveWarningAt: warningFor(locked),
    needsNewOptions: false,
    answerBy: null,
    chooseBy: turnDeadline(locked),
  };
}

export function requestMove(app: App, actor: AccountActor, id: string): Promise<Reservation> {
  return changeReservation(app, actor, id, async (locked) => {
    const moveAskedLate = isShortNotice(locked.facts.from, locked.tx.now);
    await apply(locked, 'requestMove', {
      ...NO_MOVE,
      moveState: 'requested',
      moveAskedLate,
      answerBy: turnDeadline(locked),
      moveWarningAt: warningFor(locked),
    });
  });
}

/** The appointment stays where it is, and the other side is told. */
export function endMove(
  app: App,
  actor: AccountActor,
  id: string,
  event: 'withdrawMove' | 'declineMove' | 'withdrawProposal',
  message?: string | null,
): Promise<Reservation> {
  return changeReservation(app, actor, id, async (locked) => {
    const moveOutcome = event === 'declineMove' ? 'declined' : null;
    const disturbances = recordDisturbances(locked, event === 'withdrawProposal' ? 'proposal' : undefined);
    await apply(locked, event, { ...NO_MOVE, ...disturbances, moveOutcome, moveMessage: message ?? null });
  });
}

export function sendOptions(
  app: App,
  actor: AccountActor,
  id: string,
  event: 'answerMove' | 'proposeMove',
  { movingOptions, message, blockTime }: Parsed<Api['POST /reservations/:id/moveProposal'], 'body'>,
): Promise<Reservation> {
  return changeReservation(app, actor, id, async (locked) => {
    allow(locked, event);
    const starts = movingOptions.map(({ from }) => from).toSorted((a, b) => a - b);
    const others = new Set(starts.filter((from) => from !== locked.row.startsAt.getTime()));
    if (starts.length !== MOVE_OPTION_COUNT || others.size !== MOVE_OPTION_COUNT) {
      throw invalid({ movingOptions: { problem: 'moveOptionsInvalid' } });
    }
    for (const from of starts) await checkNewStart(locked, from);

    const isProposal = event === 'proposeMove' || locked.row.moveState === 'proposed';
    await apply(locked, event, {
      ...offerOf(locked, starts, isProposal ? 'proposed' : 'offered'),
      moveMessage: message ?? null,
      moveBlocksTime: isProposal && (blockTime ?? locked.row.moveBlocksTime),
    });
  });
}
