import type { Money } from '#contract/endpoints/till.ts';
import { Failure, found, granted } from '#contract/failure.ts';
import type { Bill } from '#contract/models/till.ts';
import {
  type BillChange,
  checkPayable,
  correcting,
  givingBack,
  paying,
  waiverOf,
  waiving,
} from '#domain/bill-changes.ts';
import { waiverOfReturned } from '#domain/packages.ts';
import { isPaidAtShop } from '#domain/till.ts';
import { changeBill, writePackage } from './bills.ts';
import { type Draft, NeedsServer, type Outcome } from './draft.ts';
import { findPackage, packageWith } from './sessions.ts';

/** A visit that is paid online has none. */
function billWith(draft: Draft, id: string): Bill {
  const visit = draft.shop.visits.get(id);
  return visit ? found(visit.bill) : packageWith(draft, id).bill;
}

const onBill = (draft: Draft, bill: Bill, change: BillChange): Outcome => ({
  subject: { bill },
  answer: changeBill(draft, bill, change),
});

export function payVisit(draft: Draft, id: string, money: Money): Outcome {
  const { reservation } = draft.visit(id);
  granted(
    checkPayable({
      isPaidAtShop: isPaidAtShop(reservation),
      wasConfirmed: reservation.confirmedAt !== null,
      isPaidByCard: reservation.performedService.isPayed,
      isSession: reservation.package !== undefined,
    }),
  );
  const bill = billWith(draft, id);
  return { subject: { reservation }, answer: changeBill(draft, bill, granted(paying(bill, money, draft.now))) };
}

export function payPackage(draft: Draft, id: string, money: Money): Outcome {
  const { bill } = packageWith(draft, id);
  return onBill(draft, bill, granted(paying(bill, money, draft.now)));
}

export function giveBack(draft: Draft, id: string, money: Money): Outcome {
  const bill = billWith(draft, id);
  return onBill(draft, bill, granted(givingBack(bill, money, draft.now)));
}

export function waive(draft: Draft, id: string): Outcome {
  const bill = billWith(draft, id);
  return onBill(draft, bill, granted(waiving(bill)));
}

export function undoWaiver(draft: Draft, id: string): Outcome {
  const bill = billWith(draft, id);
  if (bill.kind === 'visit') return onBill(draft, bill, waiverOf(0));
  const sold = packageWith(draft, id).package;
  const returnedPrice = sold.returnedPrice + waiverOfReturned(sold);
  writePackage(draft, bill, { returnedPrice });
  return { subject: { bill }, answer: changeBill(draft, { ...bill, price: sold.price - returnedPrice }, waiverOf(0)) };
}

function billPaidBy(draft: Draft, paymentId: string): Bill {
  const holdsIt = ({ bill }: { bill?: Bill }): boolean => bill?.payments.some(({ _id }) => _id === paymentId) ?? false;
  const bill = (draft.shop.visits.values().find(holdsIt) ?? findPackage(draft, holdsIt))?.bill;
  if (bill) return bill;
  const isVoid = draft.shop.till.lines.some((line) => line.paymentId === paymentId && line.kind === 'voided');
  throw isVoid ? new Failure('paymentVoided') : new NeedsServer();
}

/** Voids a payment and, given `money`, enters that in its place and under its date. */
export function correctPayment(draft: Draft, id: string, money?: Money): Outcome {
  const bill = billPaidBy(draft, id);
  const change = granted(correcting(bill, id, money));
  draft.ties('uses', id);
  return { answer: change ? changeBill(draft, bill, change) : bill };
}
