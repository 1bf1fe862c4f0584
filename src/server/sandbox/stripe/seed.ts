import type { Insertable, Kysely } from 'kysely';
import type { DisputeState } from '#server/gateways/payments/payment-gateway.ts';
import { newId, sum } from './books/books.ts';
import {
  type Cause,
  DISPUTE_FEE,
  dueDateOf,
  movement,
  type NewMovement,
  passage,
  startOfDay,
  takings,
} from './books/movements.ts';
import { storeIn, type Tables } from './books/tables.ts';

/** A statement takes at most 65,535 parameters. */
const ROWS_PER_INSERT = 1000;

export interface SeededAccount {
  /** Starts with `acct_`. */
  accountId: string;
  professionalId: string;
  email: string;
  name: string;
  createdAt: Date;
}

/** Stripe's ids start with `pi_`, `re_`, `tr_` and `du_`. `refundId` and `transferId` are ours. */
export interface SeededPayment {
  paymentIntentId: string;
  reservationId: string;
  amount: number;
  paidAt: Date;
  /** They all succeeded. */
  refunds?: { stripeRefundId: string; refundId: string; amount: number; refundedAt: Date }[];
  transfer?: {
    stripeTransferId: string;
    transferId: string;
    accountId: string;
    amount: number;
    sentAt: Date;
    reversal?: { transferId: string; amount: number; reversedAt: Date };
  };
  /** It has cost `DISPUTE_FEE` once, whatever its status. */
  dispute?: Pick<DisputeState, 'stripeDisputeId' | 'status' | 'amount' | 'reason' | 'dueBy'> & {
    openedAt: Date;
    closedAt?: Date;
  };
}

/** A table comes after those it refers to. */
const TABLES = ['accounts', 'charges', 'refunds', 'transfers', 'reversals', 'disputes', 'movements'] as const;
type Rows = { [Table in Exclude<(typeof TABLES)[number], 'movements'>]: Insertable<Tables[Table]>[] } & {
  movements: (NewMovement & { isPaidOut?: boolean })[];
};

const DISPUTE_STATUSES = {
  needsResponse: 'needs_response',
  underReview: 'under_review',
  won: 'won',
  lost: 'lost',
} as const;

function addPayment(rows: Rows, payment: SeededPayment): void {
  const { paymentIntentId, reservationId, paidAt, refunds = [], transfer, dispute } = payment;
  const chargeId = newId('ch');
  const due = dueDateOf(paidAt);
  const cause = (id: string, created: Date): Cause => ({
    id,
    created,
    paymentIntentId,
    pendingUntil: created < due ? due : null,
  });

  rows.charges.push({
    id: chargeId,
    paymentIntentId,
    status: 'succeeded',
    amount: payment.amount,
    fee: 0,
    transferGroup: reservationId,
    metadata: JSON.stringify({ reservationId }),
    created: paidAt,
  });
  rows.movements.push(takings({ ...cause(chargeId, paidAt), amount: payment.amount }));

  for (const { stripeRefundId: id, refundId, amount, refundedAt: created } of refunds) {
    const metadata = JSON.stringify({ refundId });
    rows.refunds.push({
      id,
      chargeId,
      paymentIntentId,
      status: 'succeeded',
      amount,
      transferReversed: 0,
      feeRefunded: 0,
      metadata,
      created,
    });
    rows.movements.push(movement(cause(id, created), 'refund', -amount));
  }

  if (transfer) {
    const { stripeTransferId: id, transferId, accountId, amount, sentAt: created, reversal } = transfer;
    const metadata = JSON.stringify({ transferId, paymentIntentId });
    rows.transfers.push({
      id,
      accountId,
      sourceId: chargeId,
      paymentIntentId,
      transferGroup: reservationId,
      amount,
      metadata,
      created,
    });
    rows.movements.push(...passage(cause(id, created), 'transfer', transfer));
    if (reversal) {
      const made = { id: newId('trr'), transferId: id, amount: reversal.amount, created: reversal.reversedAt };
      rows.reversals.push({ ...made, metadata: JSON.stringify({ transferId: reversal.transferId }) });
      rows.movements.push(...passage(cause(made.id, made.created), 'reversal', { accountId, amount: -made.amount }));
    }
  }

  if (dispute) {
    const { stripeDisputeId: id, amount, reason, dueBy, openedAt: created, closedAt = created } = dispute;
    const status = DISPUTE_STATUSES[dispute.status];
    const submissions = status === 'under_review' || status === 'won' ? 1 : 0;
    rows.disputes.push({
      id,
      chargeId,
      paymentIntentId,
      status,
      amount,
      reason,
      dueBy,
      evidence: '{}',
      submissions,
      created,
    });
    rows.movements.push(movement({ id, paymentIntentId, created }, 'dispute', -amount, DISPUTE_FEE));
    if (status === 'won') rows.movements.push(movement({ id, paymentIntentId, created: closedAt }, 'dispute', amount));
  }
}

/** The daily payouts that the connected accounts would have had, up to the last thing that happened. */
function addPayouts({ movements }: Rows): void {
  const end = movements.reduce((latest, { created }) => Math.max(latest, created.getTime()), 0);
  const payday = ({ pendingUntil, created }: NewMovement): number => startOfDay(pendingUntil ?? created, 1).getTime();
  const past = movements.filter((it) => it.accountId && payday(it) <= end).toSorted((a, b) => payday(a) - payday(b));
  for (const [accountId, own] of Map.groupBy(past, (it) => it.accountId)) {
    const unpaid: Rows['movements'] = [];
    for (const [day, due] of Map.groupBy(own, payday)) {
      unpaid.push(...due);
      const amount = sum(unpaid, (it) => it.amount);
      if (amount <= 0) continue;
      for (const each of unpaid.splice(0)) Object.assign(each, { isPaidOut: true, pendingUntil: null });
      movements.push({
        ...movement({ id: newId('po'), created: new Date(day) }, 'payout', -amount),
        accountId,
        isPaidOut: true,
      });
    }
  }
}

/** Writes ready accounts and past payments, with no event. The stand-in must have been created; `db` may be a transaction. */
export async function seedStripe<Host>(
  db: Kysely<Host>,
  { accounts, payments }: { accounts: SeededAccount[]; payments: SeededPayment[] },
): Promise<void> {
  const rows: Rows = {
    accounts: [],
    charges: [],
    refunds: [],
    transfers: [],
    reversals: [],
    disputes: [],
    movements: [],
  };
  for (const { accountId: id, professionalId, email, name, createdAt: created } of accounts)
    rows.accounts.push({ id, email, name, status: 'active', metadata: JSON.stringify({ professionalId }), created });
  for (const payment of payments) addPayment(rows, payment);
  addPayouts(rows);

  for (const table of TABLES) {
    for (let from = 0; from < rows[table].length; from += ROWS_PER_INSERT)
      await storeIn(db)
        .insertInto(table)
        .values(rows[table].slice(from, from + ROWS_PER_INSERT))
        .execute();
  }
}
