import { sql } from 'kysely';
import { isClaim, isOpen } from '#domain/cases.ts';
import { DAY } from '#domain/time.ts';
import type { App } from '#server/app.ts';
import { REFUND } from '#server/features/reservations/money.ts';
import { transact, type Tx } from '#server/transaction.ts';
import { forEach } from '#server/jobs/for-each.ts';
import { lockPresentCase } from './answers.ts';
import { awaitsOurAnswer, banksTurn } from './disputes.ts';
import type { CaseRow } from './rows.ts';
import { handToOperator, updateCase } from './steps.ts';
import { announceCase, tellOperator } from './tell.ts';

const awaitsASide = ({ status }: CaseRow): boolean =>
  status === 'awaitingProfessional' || status === 'awaitingCustomer';

/** A side is reminded once, where its silence costs money. The operator is reminded every day until it is done. */
async function remind(tx: Tx, row: CaseRow): Promise<void> {
  const remindAt = awaitsASide(row) ? null : new Date(tx.now + DAY);
  await tx.db.updateTable('cases').set({ remindAt }).where('id', '=', row.id).execute();
  if (!awaitsASide(row)) return tellOperator(tx, row, 'stillWaiting');
  if (!isClaim(row)) return;
  await (row.professionalIsActive ? announceCase(tx, row, 'answerDue') : tellOperator(tx, row, 'cannotAnswer'));
}

/** Does whatever has come due in a case. Also the job that a change to a claim's visit queues. */
export function followCase(app: App, id: string): Promise<void> {
  return transact(app, async (tx) => {
    const row = await lockPresentCase(tx, 'server', id);
    const hasCome = (instant: Date | null): boolean => instant !== null && instant.getTime() <= tx.now;
    if (!isOpen(row)) return;
    if (awaitsOurAnswer(row) && hasCome(row.bankDueAt)) await updateCase(tx, row, banksTurn(tx.now));
    else if (awaitsASide(row) && hasCome(row.dueAt)) await handToOperator(tx, row);
    else if (hasCome(row.remindAt)) await remind(tx, row);
  });
}

export async function followCases(app: App): Promise<void> {
  const now = new Date(app.clock.now());
  const due = await app.db
    .selectFrom('cases as c')
    .leftJoin('reservations as r', 'r.id', 'c.reservationId')
    .select('c.id')
    .where('c.closedAt', 'is', null)
    .where(
      sql<boolean>`(c.remind_at <= ${now}
        or (c.status in ('awaitingProfessional', 'awaitingCustomer') and c.due_at <= ${now})
        or (c.status = 'awaitingOperator' and c.bank_due_at <= ${now})
        or (c.kind in ('absence', 'noShow') and (${REFUND} ->> 'refundPercentage')::int = 100))`,
    )
    .execute();
  await forEach(app, due, ({ id }) => followCase(app, id));
}
