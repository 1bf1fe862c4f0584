/** What becomes of the paid visits in time that is being closed. `none` leaves them in it. */
export type Decision = 'propose' | 'refund' | 'none';

/**
 * `paid` is yet to be told. `proposed` has other times on offer already. `held` is unpaid. `started` and `direct` are
 * left for the professional to ring.
 */
export const CLOSED_KINDS = ['paid', 'proposed', 'held', 'started', 'direct'] as const;

interface Closed {
  kind: (typeof CLOSED_KINDS)[number];
  options: readonly string[];
}

/** The screen foretells with this what the server then does. Null: it stays as it is. */
export function outcomeOf({ kind, options }: Closed, decision: Decision): 'propose' | 'refund' | 'endHold' | null {
  if (kind === 'held') return 'endHold';
  if (kind === 'started' || kind === 'direct' || decision === 'none') return null;
  if (decision === 'refund' || options.length === 0) return 'refund';
  return kind === 'paid' ? 'propose' : null;
}
