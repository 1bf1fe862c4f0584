import { sql } from 'kysely';
import type { App } from '#server/app.ts';
import type { Row } from '#server/db/tables.ts';
import { storyOf } from '#server/features/billing/books/payment-story.ts';
import { debtOf, IS_ABOUT_DEBT, OWED } from '#server/features/billing/transfers/balance.ts';
import { retryTransfersOf } from '#server/features/billing/transfers/due-shares.ts';
import { addTransfer, transfersChanged } from '#server/features/billing/transfers/rows.ts';
import { lockProfessional } from '#server/features/practice/locks.ts';
import { audited, type Operator } from './audit.ts';
import { accountNamed, nameOfUser } from './look-up.ts';
import { existing, refusal } from './refusal.ts';

interface OfProfessional {
  professionalId: string;
  userId: string;
  professional: string;
}

interface FailedTransfer
  extends OfProfessional, Pick<Row<'transfers'>, 'id' | 'createdAt' | 'amount' | 'failure' | 'failureCause'> {
  reservationId: string;
}

/** Those that Stripe has refused. Each is tried again daily. */
export function listFailedTransfers({ db }: App): Promise<FailedTransfer[]> {
  return db
    .selectFrom('transfers as t')
    .innerJoin('payments', 'payments.id', 't.paymentId')
    .innerJoin('professionals as p', 'p.id', 't.professionalId')
    .innerJoin('users as owner', 'owner.id', 'p.userId')
    .select(['t.id', 't.createdAt', 't.amount', 'reservationId', 't.professionalId', 'p.userId'])
    .select([nameOfUser('owner').as('professional'), 'failureCause', 'failure'])
    .where('kind', '=', 'transfer')
    .where('status', '=', sql.lit('Failed'))
    .$narrowType<{ reservationId: string }>()
    .orderBy('t.createdAt')
    .execute();
}

export function retryTransfer(app: App, operator: Operator, id: string): Promise<{ id: string; amount: number }> {
  return audited(app, operator, 'transfers retry', async (tx) => {
    const known = await tx.db.selectFrom('transfers').select('professionalId').where('id', '=', id).executeTakeFirst();
    const amount = known && (await retryTransfersOf(tx, known.professionalId, id));
    return { id, amount: existing(amount || undefined, `refused transfer ${id}`) };
  });
}

interface Debt extends OfProfessional {
  owed: number;
  /** When it last grew. */
  createdAt: Date;
}

export function listDebts({ db }: App): Promise<Debt[]> {
  const debts = db
    .selectFrom('transfers')
    .select([
      'professionalId',
      OWED.as('owed'),
      sql<Date>`max(created_at) filter (where kind = 'debt')`.as('createdAt'),
    ])
    .where(IS_ABOUT_DEBT)
    .groupBy('professionalId');
  return db
    .selectFrom(debts.as('d'))
    .innerJoin('professionals as p', 'p.id', 'd.professionalId')
    .innerJoin('users as owner', 'owner.id', 'p.userId')
    .select(['d.professionalId', 'p.userId', nameOfUser('owner').as('professional'), 'owed', 'd.createdAt'])
    .where('owed', '>', 0)
    .orderBy('d.createdAt')
    .execute();
}

/** The professional has paid it some other way, or is let off. It moves no money. */
export function closeDebt(
  app: App,
  operator: Operator,
  account: string,
  expectedOwed?: number,
): Promise<{ id: string; closed: number }> {
  return audited(app, operator, 'debts close', async (tx) => {
    const { id, professionalId } = await accountNamed(tx.db, account);
    if (!professionalId) throw refusal('noDebt');
    await lockProfessional(tx, professionalId);
    const amount = await debtOf(tx.db, professionalId);
    if ((expectedOwed ?? amount) !== amount) throw refusal('changedMeanwhile');
    if (amount === 0) throw refusal('noDebt');
    const latest = await tx.db
      .selectFrom('transfers')
      .select('paymentId')
      .where('professionalId', '=', professionalId)
      .where('kind', '=', 'debt')
      .orderBy('createdAt', 'desc')
      .executeTakeFirstOrThrow();
    const payment = await storyOf(tx.db, latest.paymentId);
    await addTransfer(tx, payment, { kind: 'debtClosure', amount });
    await transfersChanged(tx, payment);
    return { id, closed: amount };
  });
}
