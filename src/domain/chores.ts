import { awaits, claimOf } from './cases.ts';
import { can, type Outline } from './life-cycle.ts';
import type { ReservationFacts } from './reservation.ts';

export type ChoreKind = 'answerCase' | 'answer' | 'newOptions' | 'validate' | 'markDone';

type Entry = Outline & Pick<ReservationFacts, 'to' | 'cases'> & { needsNewOptions: boolean };

/** What an appointment waits for from its professional. The life cycle says whether it can still be done. */
export function choreOf(entry: Entry, now: number): ChoreKind | undefined {
  if (entry.cases?.some((each) => awaits('professional', each, now))) return 'answerCase';
  if (entry.moveState === 'requested' && can('declineMove', entry, now)) return 'answer';
  if (entry.needsNewOptions && can('regainOptions', entry, now)) return 'newOptions';
  // A visit may be closed while it lasts, or after a no-show, but nobody has to.
  if (entry.state !== 'confirmed' || now < Date.parse(entry.to)) return undefined;
  // Its customer has said that it did not happen, and will show no code.
  if (claimOf(entry)) return undefined;
  return (['validate', 'markDone'] as const).find((event) => can(event, entry, now));
}
