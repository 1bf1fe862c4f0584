import type { Balance } from './balances.ts';
import { lockMoney, sum } from './books.ts';
import type { Books } from './books.ts';
import { amountRefunded, amountReversed, type Payment, paymentsOf } from './payments.ts';
import type { Movement } from './tables.ts';

type Holdings = Balance & { paidOut: number };

/** Where one payment's money went. */
interface Figures {
  /** Pending refunds count, and failed ones do not. */
  refunded: number;
  transferred: number;
  reversed: number;
  /** Transferred less reversed and, for a destination charge, less the fee not refunded. */
  had: number;
  /** The part of `had` that has reached the professional's bank. More, when a reversal has come since. */
  paidOut: number;
  /** What banks have withdrawn and not given back. */
  disputed: number;
  disputeFees: number;
  processingFee: number;
}

/** Payments and top-ups add up to all holdings, refunds, disputed money and Stripe's fees. */
export interface Statement {
  platform: Holdings & { toppedUp: number };
  /** Those that have ever had money. */
  accounts: Record<string, Holdings>;
  payments: (Payment & Figures)[];
}

const total = (movements: Movement[], counts: (movement: Movement) => unknown): number =>
  sum(movements.filter(counts), ({ amount, fee }) => amount - fee);

function holdingsOf(movements: Movement[], now: Date): Holdings {
  const isPending = ({ pendingUntil }: Movement): boolean => pendingUntil !== null && pendingUntil > now;
  return {
    pending: total(movements, isPending),
    available: total(movements, (it) => !isPending(it)),
    paidOut: sum(movements, ({ kind, amount }) => (kind === 'payout' ? -amount : 0)),
  };
}

function figuresOf(payment: Payment, movements: Movement[]): Figures {
  const ofDisputes = movements.filter(({ kind }) => kind === 'dispute');
  return {
    refunded: amountRefunded(payment),
    transferred: sum(payment.transfers, ({ amount }) => amount),
    reversed: sum(payment.transfers, amountReversed),
    had: total(movements, ({ accountId }) => accountId),
    paidOut: total(movements, ({ isPaidOut }) => isPaidOut),
    disputed: sum(ofDisputes, ({ amount }) => -amount),
    disputeFees: sum(ofDisputes, ({ fee }) => fee),
    processingFee: sum(movements, ({ kind, fee }) => (kind === 'charge' ? fee : 0)),
  };
}

export async function readStatement(books: Books): Promise<Statement> {
  const { store, now } = books;
  await lockMoney(books);
  const charges = await store
    .selectFrom('charges')
    .selectAll()
    .where('status', '=', 'succeeded')
    .orderBy('position')
    .execute();
  const movements = await store.selectFrom('movements').selectAll().execute();
  const byPayment = Map.groupBy(movements, ({ paymentIntentId }) => paymentIntentId);
  const { platform = [], ...accounts } = Object.groupBy(movements, ({ accountId }) => accountId ?? 'platform');
  return {
    platform: { ...holdingsOf(platform, now), toppedUp: total(platform, ({ kind }) => kind === 'topUp') },
    accounts: Object.fromEntries(Object.entries(accounts).map(([id, own = []]) => [id, holdingsOf(own, now)])),
    payments: (await paymentsOf(books, charges)).map((it) => ({
      ...it,
      ...figuresOf(it, byPayment.get(it.paymentIntentId) ?? []),
    })),
  };
}
