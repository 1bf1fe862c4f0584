import type { Api } from '#contract/api.ts';
import type { Bill } from '#contract/models/till.ts';
import { checkPayable } from '#domain/bill-changes.ts';
import { isPaidAtShop } from '#domain/till.ts';
import { type App, type ProfessionalActor, scopeOf } from '#server/app.ts';
import { granted, notFound } from '#server/failure.ts';
import { readRow } from '#server/features/reservations/present.ts';
import type { Handlers } from '#server/http/handler.ts';
import { transact } from '#server/transaction.ts';
import { openBills, readBill } from './bills.ts';
import { readTillDay } from './day.ts';
import { lockBill, type OpenBill } from './open-bill.ts';
import { correctPayment, giveBack, payBill, undoWaiver, waive } from './payments.ts';

function onBill(
  app: App,
  actor: ProfessionalActor,
  id: string,
  work: (open: OpenBill) => Promise<Bill>,
): Promise<Bill> {
  return transact(app, async (tx) => work(await lockBill(tx, actor.professionalId, id)));
}

export const tillHandlers = {
  'POST /reservations/:id/payments': ({ app, actor, params, body }) =>
    transact(app, async (tx) => {
      const row = await readRow(tx, actor, params.id);
      granted(checkPayable({ ...row, isPaidAtShop: isPaidAtShop(row), isSession: row.packageId !== null }));
      return payBill(await lockBill(tx, actor.professionalId, row.id), body);
    }),
  'POST /packages/:id/payments': ({ app, actor, params, body }) =>
    onBill(app, actor, params.id, (open) => {
      if (open.bill.kind !== 'package') throw notFound();
      return payBill(open, body);
    }),
  'GET /bills': ({ app, actor, query }) => openBills(app.db, actor.professionalId, query),
  'GET /bills/:id': ({ app, actor, params }) => readBill(app.db, actor.professionalId, params.id),
  'POST /bills/:id/refunds': ({ app, actor, params, body }) =>
    onBill(app, actor, params.id, (open) => giveBack(open, body)),
  'POST /bills/:id/waiver': ({ app, actor, params }) => onBill(app, actor, params.id, waive),
  'DELETE /bills/:id/waiver': ({ app, actor, params }) => onBill(app, actor, params.id, undoWaiver),
  'PUT /till-payments/:id': ({ app, actor, params, body }) =>
    transact(app, (tx) => correctPayment(tx, actor.professionalId, params.id, body)),
  'DELETE /till-payments/:id': ({ app, actor, params }) =>
    transact(app, (tx) => correctPayment(tx, actor.professionalId, params.id)),
  'GET /till': ({ app, actor, query }) => readTillDay(scopeOf(app), actor.professionalId, query.day),
} satisfies Partial<Handlers<Api>>;
