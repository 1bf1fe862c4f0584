import { sql } from 'kysely';
import { localeOf } from '#server/http/request.ts';
import { balanceOf } from '#server/sandbox/stripe/books/balances.ts';
import { canBeDisputed, decideDispute, isOpen, openDispute } from '#server/sandbox/stripe/books/disputes.ts';
import { lockPayment, paymentsOf } from '#server/sandbox/stripe/books/payments.ts';
import { topUp } from '#server/sandbox/stripe/books/refunds.ts';
import { paymentsPage, TOP_UP } from './payments-page.ts';
import { choiceOf, type Handler } from './visit.ts';

const PAYMENTS_SHOWN = 20;

/** Open disputes come first. */
export const showPayments: Handler = async (books, visit) => {
  const search = String(visit.query.q ?? '').replaceAll(/\W/g, '');
  const disputed = books.store
    .selectFrom('disputes')
    .select('chargeId')
    .where('status', 'not in', ['won', 'lost', 'warning_closed']);
  const charges = await books.store
    .selectFrom('charges')
    .selectAll()
    .where('status', '=', 'succeeded')
    .$if(search !== '', (query) =>
      query.where(sql<boolean>`lower(${search}) in (payment_intent_id, metadata ->> 'reservationId')`),
    )
    .orderBy((eb) => eb('id', 'in', disputed), 'desc')
    .orderBy('created', 'desc')
    .orderBy('position', 'desc')
    .limit(PAYMENTS_SHOWN)
    .execute();
  const [balance, payments] = [await balanceOf(books, null), await paymentsOf(books, charges)];
  return paymentsPage({ balance, search, payments }, localeOf(visit));
};

export const addFunds: Handler = async (books) => {
  await topUp(books, TOP_UP);
  return { redirect: `${books.pagesUrl}/payments` };
};

export const showPayment: Handler = async ({ pagesUrl }, { params }) => ({
  redirect: `${pagesUrl}/payments?q=${params.id}`,
});

/** A second press, or one on a page that is out of date, only shows how things stand. */
export const playTheBank: Handler = async (books, visit) => {
  const outcome = choiceOf(visit, 'outcome', ['disputed', 'won', 'lost']);
  const payment = await lockPayment(books, visit.params.id);
  const open = payment.disputes.find(isOpen);
  if (outcome === 'disputed' && canBeDisputed(payment))
    await openDispute(books, { paymentIntentId: payment.paymentIntentId });
  if (outcome !== 'disputed' && open) await decideDispute(books, open.id, outcome);
  return showPayment(books, visit);
};
