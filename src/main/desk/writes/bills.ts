import type { Package } from '#contract/models/package.ts';
import type { Bill, TillLine, TillPayment } from '#contract/models/till.ts';
import { type BillChange, isNoSale } from '#domain/bill-changes.ts';
import { openDate } from '#domain/ledger.ts';
import { owedOn } from '#domain/packages.ts';
import { isoOf } from '#domain/time.ts';
import { isSameLine } from '#main/desk/edits.ts';
import { byText } from '#main/desk/visits.ts';
import { type Draft, held, requireNew } from './draft.ts';
import { balanced, writeVisit } from './visit-record.ts';

const oldestFirst = (a: TillPayment, b: TillPayment): number =>
  byText(a.paidAt, b.paidAt) || b.amount - a.amount || byText(a._id, b._id);

/** A sale keeps the name under which it was made, which only the lines of its payments tell. */
export function soldTo({ shop }: Draft, { payments, clientName }: Bill): string {
  const line = shop.till.lines.findLast(({ paymentId }) => payments.some(({ _id }) => _id === paymentId));
  return line?.clientName ?? clientName;
}

/** A month that has ended takes no more: what changes one of its payments is a correction, entered today. */
function lineOf(draft: Draft, bill: Bill, { _id, method, amount, paidAt }: TillPayment, clientName: string): TillLine {
  const at = isoOf(openDate(Date.parse(paidAt), draft.now));
  const kind = at !== paidAt ? 'correction' : amount > 0 ? 'payment' : 'refund';
  const { _id: billId, kind: billKind, serviceName } = bill;
  return { paymentId: _id, billId, billKind, kind, method, amount, at, clientName, serviceName };
}

function voidedLineOf(draft: Draft, bill: Bill, payment: TillPayment): TillLine {
  const line = lineOf(draft, bill, payment, soldTo(draft, bill));
  const entered = draft.shop.till.lines.findLast((other) => isSameLine(line, other));
  if (entered || line.kind !== 'correction') return { ...(entered ?? line), kind: 'voided' };
  return { ...line, amount: -line.amount };
}

export function writePackage(draft: Draft, bill: Bill, changes: Partial<Package> = {}): void {
  const file = held(draft.file(bill.clientId));
  const packages = file.packages.map((each) => {
    if (each.bill._id !== bill._id) return each;
    const sold = { ...each.package, ...changes, paid: bill.paid, waived: bill.waived };
    return { package: { ...sold, owed: owedOn(sold) }, bill };
  });
  draft.putFile({ ...file, packages });
  draft.ties('changes', bill._id);
}

/** A visit's earlier bill, which holds what is voided, and the name under which it is sold again. */
interface Resale {
  sold: Bill;
  soldTo: string;
}

/** The one way in which a bill's money changes. Answers the bill as it then stands. */
export function changeBill(draft: Draft, bill: Bill, { voided, entered, waived }: BillChange, resale?: Resale): Bill {
  const added = entered.map((payment, index) => ({ ...payment, _id: draft.newId('payment', index) }));
  requireNew(bill.payments.find(({ _id }) => _id === added[0]?._id));
  for (const payment of voided) {
    draft.tillLines.push(voidedLineOf(draft, resale?.sold ?? bill, payment));
    draft.ties('changes', payment._id);
  }
  for (const payment of added) {
    draft.tillLines.push(lineOf(draft, bill, payment, resale?.soldTo ?? soldTo(draft, bill)));
    draft.ties('creates', payment._id);
  }

  const payments = [...bill.payments.filter((payment) => !voided.includes(payment)), ...added].toSorted(oldestFirst);
  const saved = balanced({ ...bill, payments, waived });
  if (bill.kind === 'package') writePackage(draft, saved);
  else {
    const isSold = !isNoSale(saved) && !draft.visit(bill._id).reservation.package;
    writeVisit(draft, bill._id, { isSold, bill: { payments, waived: isSold ? waived : 0 } });
  }
  return saved;
}
