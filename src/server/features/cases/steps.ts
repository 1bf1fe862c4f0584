import type { Insertable, Updateable } from 'kysely';
import { type CaseOutcome, type CaseStatus, isClaim } from '#domain/cases.ts';
import { DECISION_DAYS, MAX_STATEMENTS } from '#domain/limits.ts';
import type { Actor } from '#domain/reservation.ts';
import { DAY } from '#domain/time.ts';
import { newId } from '#server/db/ids.ts';
import type { Tables } from '#server/db/tables.ts';
import { Failure } from '#server/failure.ts';
import { updateBooks } from '#server/features/billing/books/update.ts';
import type { Tx } from '#server/transaction.ts';
import { briefOf, type CaseRow, readCaseRow, statementsOf } from './rows.ts';
import { announceCase, tellOperator } from './tell.ts';

// The only writers of a case. The caller holds the professional's lock.

export interface Turn {
  status: CaseStatus;
  dueAt: Date;
  remindAt: Date;
}

/** Whoever's turn it is hears of it again a day before their deadline, or at it if they have less than that. */
export function turnOf(status: CaseStatus, deadline: number, now: number): Turn {
  const remindAt = deadline - DAY > now ? deadline - DAY : deadline;
  return { status, dueAt: new Date(deadline), remindAt: new Date(remindAt) };
}

export const operatorsTurn = (now: number, bankDueAt?: Date | null): Turn =>
  turnOf('awaitingOperator', bankDueAt?.getTime() ?? now + DECISION_DAYS * DAY, now);

/** Its reservation carries a copy, which the agenda, the desktop and the life cycle read. Its money follows. */
async function written(tx: Tx, id: string): Promise<CaseRow> {
  const row = await readCaseRow(tx.db, 'server', id);
  const { reservationId } = row;
  if (!reservationId) return row;
  const all = tx.db.selectFrom('cases').selectAll().where('reservationId', '=', reservationId);
  const cases = (await all.orderBy('createdAt').orderBy('id').execute()).map(briefOf);
  await tx.db
    .updateTable('reservations')
    .set({ cases: JSON.stringify(cases), updatedAt: new Date(tx.now) })
    .where('id', '=', reservationId)
    .execute();
  await updateBooks(tx, reservationId);
  return row;
}

export async function openCase(
  tx: Tx,
  values: Omit<Insertable<Tables['cases']>, 'id' | 'createdAt'>,
): Promise<CaseRow> {
  const id = newId();
  await tx.db
    .insertInto('cases')
    .values({ ...values, id, createdAt: new Date(tx.now) })
    .execute();
  return written(tx, id);
}

export async function updateCase(tx: Tx, { id }: CaseRow, changes: Updateable<Tables['cases']>): Promise<CaseRow> {
  await tx.db.updateTable('cases').set(changes).where('id', '=', id).execute();
  return written(tx, id);
}

/** Answers whether the words are new: the same ones sent twice are kept once. */
export async function addStatement({ db, now }: Tx, caseId: string, side: Actor, text: string): Promise<boolean> {
  const all = await statementsOf(db, caseId);
  const own = all.filter((statement) => statement.side === side);
  if (own.some((statement) => statement.text === text)) return false;
  if (own.length >= MAX_STATEMENTS) throw new Failure('tooManyStatements');
  await db
    .insertInto('caseStatements')
    .values({ caseId, turn: all.length, side, text, createdAt: new Date(now) })
    .execute();
  return true;
}

/** The other side has had its say, or its time. The operator has known of any case but a claim since it opened. */
export async function handToOperator(tx: Tx, before: CaseRow): Promise<void> {
  const row = await updateCase(tx, before, operatorsTurn(tx.now, before.bankDueAt));
  if (!isClaim(row)) return;
  await announceCase(tx, row, 'claimDenied');
  await tellOperator(tx, row, 'toDecide');
}

export interface Verdict {
  outcome: CaseOutcome;
  reason?: string;
  refunded?: number;
}

export async function closeCase(tx: Tx, row: CaseRow, verdict: Verdict): Promise<void> {
  const closed = { status: 'closed', closedAt: new Date(tx.now), dueAt: null, remindAt: null } as const;
  await announceCase(tx, await updateCase(tx, row, { ...verdict, ...closed }), 'caseClosed');
}
