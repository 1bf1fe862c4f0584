import { can, type Outline } from './life-cycle.ts';

export type ChoreKind = 'answer' | 'newOptions' | 'validate' | 'markDone';

/** What an appointment waits for from its professional. The life cycle says whether it can still be done. */
export function choreOf(entry: Outline & { to: string; needsNewOptions: boolean }, now: number): ChoreKind | undefined {
  if (entry.moveState === 'requested' && can('declineMove', entry, now)) return 'answer';
  if (entry.needsNewOptions && can('regainOptions', entry, now)) return 'newOptions';
  // A visit may be closed while it lasts, or after a no-show, but nobody has to.
  if (entry.state !== 'confirmed' || now < Date.parse(entry.to)) return undefined;
  return (['validate', 'markDone'] as const).find((event) => can(event, entry, now));
}
