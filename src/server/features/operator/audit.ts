import type { Page } from '#contract/client.ts';
import { TEXT_LIMIT } from '#domain/limits.ts';
import { readLine, required } from '#domain/readers.ts';
import type { App } from '#server/app.ts';
import type { Db, Row } from '#server/db/tables.ts';
import { transact, type Tx } from '#server/transaction.ts';
import { listed, type Listing } from './input.ts';
import { checked } from './refusal.ts';

/** Who makes a change, and why. The caller has checked that they may. */
export interface Operator {
  name: string;
  reason?: string;
}

/** What was changed, for the operator and for the audit log. People appear by id only. */
interface Change {
  id: string;
}

export async function audit(db: Db, operator: Operator, action: string, { id, ...details }: Change): Promise<void> {
  const reason =
    operator.reason === undefined
      ? undefined
      : checked('reason', required(readLine(operator.reason, TEXT_LIMIT.notes)));
  await db
    .insertInto('auditLog')
    .values({ operator: operator.name, command: action, subject: id, details: JSON.stringify({ ...details, reason }) })
    .execute();
}

/** Makes a change and its entry in the audit log in one transaction. */
export function audited<Result extends Change>(
  app: App,
  operator: Operator,
  action: string,
  work: (tx: Tx) => Promise<Result>,
): Promise<Result> {
  return transact(app, async (tx) => {
    const change = await work(tx);
    await audit(tx.db, operator, action, change);
    return change;
  });
}

export async function listAudit(
  { db }: App,
  { subject, ...listing }: Listing & { subject?: string },
): Promise<Page<Omit<Row<'auditLog'>, 'position'>>> {
  const entries = db.selectFrom('auditLog').select(['at', 'operator', 'command', 'subject', 'details']);
  const wanted = subject === undefined ? entries : entries.where('subject', '=', subject.toLowerCase());
  return listed(wanted.orderBy('position', 'desc'), listing);
}
