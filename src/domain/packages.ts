import { type CancellingEvent, freeUntil } from './cancellation.ts';
import { shareOf } from './money.ts';
import type { ReservationFacts } from './reservation.ts';
import { owedOf } from './till.ts';
import { DAY } from './time.ts';

export const PACKAGE_SESSIONS = { min: 1, max: 100, default: 10 };
/** With this many left or fewer, it is time to offer the next package. */
export const LAST_SESSIONS = 2;
/** For this long after its last session, a used-up package still asks for the next. */
export const RENEWAL_DAYS = 30;

/** "Seduta 4 di 10", by date. One that was cancelled in time has no number. */
export interface PackageSession {
  number: number | null;
  of: number;
}

export interface PackageFacts {
  sessions: number;
  price: number;
  returnedSessions: number;
  returnedPrice: number;
  /** Done, missed or cancelled late by the client. */
  used: number;
  /** In the agenda, and still to be done. */
  booked: number;
  /** Less what was given back. */
  paid: number;
  /** The part of the price that the professional let go. */
  waived: number;
}

export const remainingOf = ({ sessions, returnedSessions, used }: PackageFacts): number =>
  sessions - returnedSessions - used;

export const bookableOf = (facts: PackageFacts): number => remainingOf(facts) - facts.booked;

export const owedOn = ({ price, returnedPrice, paid, waived }: PackageFacts): number =>
  Math.max(0, owedOf({ standing: 'due', price: price - returnedPrice, paid, waived }));

/** Nearly or just used up, with no later package of its service. `lastAt` is the start of its latest session. */
export function isEnding(facts: PackageFacts, lastAt: number, isRenewed: boolean, now: number): boolean {
  const remaining = remainingOf(facts);
  const isJustUsedUp = facts.returnedSessions === 0 && lastAt > now - RENEWAL_DAYS * DAY;
  return remaining <= LAST_SESSIONS && facts.used > 0 && (remaining > 0 || isJustUsedUp) && !isRenewed;
}

export interface ReturnTerms {
  /** Of what is owed, the part that is no longer. */
  offDebt: number;
  /** To give back. */
  amount: number;
}

/** At the price of the sale. It is rounded on the total, so that all the sessions return the whole price. */
const worthOfKept = ({ price, sessions, returnedSessions }: PackageFacts, less = 0): number =>
  price - shareOf(price, returnedSessions + less, sessions);

/** What the client has paid or still owes. */
const chargeOf = ({ price, returnedPrice, waived }: PackageFacts): number => price - returnedPrice - waived;

function worthOfReturn(facts: PackageFacts, count: number): number {
  if (count === 0) return 0;
  // What was let go is spread over the sessions that the client still has. What an earlier refund withheld is not.
  return chargeOf(facts) < worthOfKept(facts)
    ? shareOf(chargeOf(facts), count, facts.sessions - facts.returnedSessions)
    : worthOfKept(facts) - worthOfKept(facts, count);
}

/** Pro rata, and off the debt first. Given the amount that is `handedOver`, only the rest comes off the debt. */
export function returnTerms(facts: PackageFacts, count: number, handedOver?: number): ReturnTerms {
  const [worth, owed] = [worthOfReturn(facts, count), owedOn(facts)];
  const amount = handedOver ?? Math.min(Math.max(0, worth - owed), facts.paid);
  return { offDebt: Math.min(Math.max(0, worth - amount), owed), amount };
}

/** The part of the waiver that went with refunded sessions: undone, it would charge more than the rest are worth. */
export const waiverOfReturned = (facts: PackageFacts): number =>
  Math.max(0, Math.min(facts.waived, chargeOf(facts) + facts.waived - worthOfKept(facts)));

/**
 * A client's late cancellation uses the session, unless they booked on the promise that cancelling is free. One that
 * the professional writes in does only if they say so.
 */
export function cancellingUsesSession(
  event: CancellingEvent,
  session: Pick<ReservationFacts, 'from' | 'moveState' | 'freeCancellationLost' | 'disturbances'> & {
    package?: { cancelsFree?: boolean };
  },
  now: number,
  isClients = false,
): boolean {
  if (session.package?.cancelsFree) return false;
  const byClient = event === 'cancelAsCustomer' || (event === 'cancelAsProfessional' && isClients);
  return byClient && session.moveState !== 'proposed' && now >= freeUntil(session);
}

/** The oldest of a client's packages that has a session of this service left to book. */
export function packageToDrawOn<Package extends { serviceId: string; bookable: number }>(
  newestFirst: readonly Package[],
  serviceId: string,
): Package | undefined {
  return newestFirst.findLast((each) => each.serviceId === serviceId && each.bookable > 0);
}
