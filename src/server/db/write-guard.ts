import { AsyncLocalStorage } from 'node:async_hooks';

export type RunSql = (text: string, values: unknown[]) => Promise<{ rowCount: number | null }>;

/** Runs last in a transaction that has written. If it throws, the transaction is rolled back. */
export type WriteGuard = (run: RunSql) => Promise<void>;

const guards = new AsyncLocalStorage<{ guard?: WriteGuard }>();

/**
 * Only the text shows every write: Kysely's tree does not see into raw SQL, such as the job queue's, and to the database
 * a row lock is a write too. Counting an attempt against a rate limit changes nothing of anybody's.
 */
const WRITE = /\b(?:(?:insert|merge)\s+into|delete\s+from|(?<!for |key |do )update)\s+(?!\s|"?throttles\b)/i;

/** Whatever `work` writes, in a transaction or not, commits together with what `guard` writes. */
export async function guardWrites<Result>(guard: WriteGuard, work: () => Promise<Result>): Promise<Result> {
  const scope: { guard?: WriteGuard } = { guard };
  try {
    return await guards.run(scope, work);
  } finally {
    // A timer or a socket opened meanwhile keeps the scope.
    delete scope.guard;
  }
}

/** Wraps the statements of one use of a connection. Outside `guardWrites` it adds nothing. */
export function guarded(run: RunSql): RunSql {
  const guard = guards.getStore()?.guard;
  if (!guard) return run;
  let transaction: { hasWritten: boolean } | undefined;

  const statement: RunSql = async (text, values) => {
    if (/^(begin|start transaction)\b/.test(text)) transaction = { hasWritten: false };
    else if (text === 'commit' || text === 'rollback') {
      if (text === 'commit' && transaction?.hasWritten) await guard(run);
      transaction = undefined;
    } else if (WRITE.test(text)) {
      if (!transaction) return inTransaction(text, values);
      transaction.hasWritten = true;
    }
    return run(text, values);
  };

  async function inTransaction(text: string, values: unknown[]): ReturnType<RunSql> {
    await statement('begin', []);
    try {
      const result = await statement(text, values);
      await statement('commit', []);
      return result;
    } catch (error) {
      // On a lost connection this fails too, and the first error names the cause.
      await statement('rollback', []).catch(() => {});
      throw error;
    }
  }
  return statement;
}
