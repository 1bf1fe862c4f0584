import type { Reservation } from '#contract/models/reservation.ts';
import type { Disturbance } from '#domain/reservation.ts';
import type { AccountActor, App } from '#server/app.ts';
import { isAnswerOverdue } from '#server/features/reservations/disturbances.ts';
import { apply, changeReservation, type Changes, type Locked } from '#server/features/reservations/transitions.ts';

/** For every change that could hide a disturbance: a missed deadline stays missed, whatever is answered afterwards. */
export function recordDisturbances({ row, tx }: Locked, added?: Disturbance): Changes {
  const causes = new Set(row.disturbances);
  if (isAnswerOverdue(row, tx.now)) causes.add('unanswered');
  if (added) causes.add(added);
  return { disturbances: JSON.stringify([...causes]) };
}

/** It settles the withdrawn proposal, and nothing else that the professional did. */
export function keepVisit(app: App, actor: AccountActor, id: string): Promise<Reservation> {
  return changeReservation(app, actor, id, (locked) =>
    apply(locked, 'keepVisit', {
      disturbances: JSON.stringify(locked.row.disturbances.filter((cause) => cause !== 'proposal')),
    }),
  );
}
