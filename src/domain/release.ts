import { LONGEST_HOLD_DAYS, NO_SHOW_REPORT_DAYS, REPORT_DAYS } from './limits.ts';
import type { State } from './reservation.ts';
import { DAY } from './time.ts';

/**
 * Until this instant the customer can say that an unvalidated visit did not happen. From it, the professional is paid.
 * A no-show that was taken back still counts, or taking it back would cut the customer's time short.
 */
export function reportDeadline({ from, noShowAt }: { from: string; noShowAt?: string | null }): number {
  return Math.max(
    Date.parse(from) + REPORT_DAYS * DAY,
    noShowAt ? Date.parse(noShowAt) + NO_SHOW_REPORT_DAYS * DAY : 0,
  );
}

/**
 * Why a professional's share is not with them yet. `transfer`: it is on its way. `account` and `platform`: Stripe
 * refused it, because of their account or of ours.
 */
export const WAITS_FOR = ['visit', 'noShow', 'case', 'dispute', 'transfer', 'account', 'platform'] as const;
export type WaitsFor = (typeof WAITS_FOR)[number];

export type DisputeStatus = 'needsResponse' | 'underReview' | 'won' | 'lost';
export const isUndecided = (status: DisputeStatus): boolean => status !== 'won' && status !== 'lost';

export interface ReleaseFacts {
  state: State;
  from: string;
  noShowAt: string | null;
  paidAt: number;
  hasOpenCase: boolean;
  hasOpenDispute: boolean;
}

export interface Release {
  at: number;
  waitsFor: WaitsFor;
}

function awaited(facts: ReleaseFacts, now: number): Release {
  if (facts.hasOpenDispute) return { at: Infinity, waitsFor: 'dispute' };
  if (facts.hasOpenCase) return { at: Infinity, waitsFor: 'case' };
  if (facts.state === 'confirmed') return { at: reportDeadline(facts), waitsFor: 'visit' };
  if (facts.state === 'noShow') return { at: reportDeadline(facts), waitsFor: 'noShow' };
  return { at: now, waitsFor: 'transfer' };
}

/** When the professional's share of a card payment is sent, if nothing changes meanwhile. */
export function releaseDate(facts: ReleaseFacts, now: number): Release {
  const { at, waitsFor } = awaited(facts, now);
  const earliest = Math.min(at, facts.paidAt + LONGEST_HOLD_DAYS * DAY);
  return { at: earliest, waitsFor: earliest <= now ? 'transfer' : waitsFor };
}
