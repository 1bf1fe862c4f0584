import { foldName, wordsOf } from '#domain/fold.ts';
import { DAY } from '#domain/time.ts';
import type { Registration } from './orders.ts';
import { isSameArea, numberKey } from './readers.ts';
import { type ReservedTitle, reservedTitlesIn } from './titles.ts';

/** For those who were listed when their category became regulated. */
export const GRACE_DAYS = 30;
const REMINDER_DAYS = 7;
/** A category that is marked again sooner than this gives nobody new days. */
export const NEW_GRACE_AFTER_DAYS = 180;

export const CHECK_STATUSES = ['missing', 'pending', 'approved', 'refused', 'withdrawn'] as const;
export type CheckStatus = (typeof CHECK_STATUSES)[number];

export interface Identity {
  firstName: string;
  lastName: string;
  categoryId: string;
  profession: string;
}

/** All that an approval vouches for. */
export interface CheckedDetails extends Registration {
  /** Without case, accents or punctuation, which anybody may mend. */
  name: string;
  categoryId: string;
  titles: ReservedTitle[];
}

export function detailsOf(who: Identity, { order, area, number }: Registration): CheckedDetails {
  const name = wordsOf(foldName(`${who.firstName} ${who.lastName}`)).join('');
  return { name, categoryId: who.categoryId, titles: reservedTitlesIn(who.profession), order, area, number };
}

const hasSameNumber = (a: Registration, b: Registration): boolean =>
  a.order === b.order && numberKey(a.number) === numberKey(b.number);

/** Whether what was checked answers for the details as they are now. Dropping a title claims nothing new. */
export function vouchesFor(checked: CheckedDetails, now: CheckedDetails): boolean {
  return (
    checked.name === now.name &&
    checked.categoryId === now.categoryId &&
    hasSameNumber(checked, now) &&
    isSameArea(checked.area, now.area) &&
    now.titles.every((title) => checked.titles.includes(title))
  );
}

/** Numbers repeat between provinces, but an order of several provinces can be named by any of them. */
export const isSameEntry = (a: CheckedDetails, b: CheckedDetails): boolean =>
  hasSameNumber(a, b) && (isSameArea(a.area, b.area) || a.name === b.name);

interface LastCheck {
  status: CheckStatus;
  details: CheckedDetails | null;
  approved: CheckedDetails | null;
}

/** A refusal stands until something changes. Going back to what was approved brings the approval back. */
export function statusAfter(last: LastCheck, details: CheckedDetails | null): CheckStatus {
  if (!details) return 'missing';
  if (last.approved && vouchesFor(last.approved, details)) return 'approved';
  const isTurnedDown = last.status === 'refused' || last.status === 'withdrawn';
  const isUnchanged = last.details && vouchesFor(last.details, details) && vouchesFor(details, last.details);
  return isTurnedDown && isUnchanged ? last.status : 'pending';
}

export type GraceNotice = 'first' | 'reminder';

/** Which notice the days left call for, and when to look again. */
export function graceStage(until: number, now: number): { notice: GraceNotice; nextAt: number } {
  const remindAt = until - REMINDER_DAYS * DAY;
  return now < remindAt ? { notice: 'first', nextAt: remindAt } : { notice: 'reminder', nextAt: until };
}
