/**
 * `debt`: a refund's part that could not be taken back. `debtRepayment`: kept back for it from a later share.
 * `debtClosure`: the operator had it some other way, or let it go.
 */
export const TRANSFER_KINDS = ['transfer', 'transferReversal', 'debt', 'debtRepayment', 'debtClosure'] as const;
export type TransferKind = (typeof TRANSFER_KINDS)[number];

export interface Step {
  kind: TransferKind;
  amount: number;
}

export interface ShareStanding {
  /** What we owe for this payment. Negative when the professional has had too much of it. */
  held: number;
  /** What their Stripe account has had from this payment. */
  sent: number;
  /** Their whole debt. */
  owed: number;
}

/** What brings a payment's held share to zero. At most one of the steps passes through Stripe. */
export function stepsToSettle({ held, sent, owed }: ShareStanding): Step[] {
  const [repaid, reversed] = [Math.min(held, owed), Math.min(-held, sent)];
  const steps: Step[] =
    held > 0
      ? [
          { kind: 'debtRepayment', amount: repaid },
          { kind: 'transfer', amount: held - repaid },
        ]
      : [
          // What repaid an earlier debt never reached Stripe, and is owed again.
          { kind: 'debt', amount: -held - reversed },
          { kind: 'transferReversal', amount: reversed },
        ];
  return steps.filter(({ amount }) => amount > 0);
}

export const passesThroughStripe = (kind: TransferKind): boolean => kind === 'transfer' || kind === 'transferReversal';
