import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import type { App } from '#server/app.ts';
import { type Blanks, precompiled } from '#server/db/precompiled.ts';
import type { Db } from '#server/db/tables.ts';
import { guardWrites, type WriteGuard } from '#server/db/write-guard.ts';
import { Failure } from '#server/failure.ts';
import type { Answer } from '#server/http/answer.ts';
import type { KeyedRequest } from './keyed-request.ts';

/** An attempt that has not been heard from for this long is taken for dead. It goes by the database's clock. */
const LEASE = sql<Date>`now() + interval '15 seconds'`;
const RENEW_EVERY_MS = 5000;
/** Longer than a lease, and shorter than our client's patience. */
const WAIT_MS = 25_000;
const LOOK_EVERY_MS = 100;

interface Write {
  request: KeyedRequest;
  credential: string | null;
  run: () => Promise<Answer>;
  answerTo: (error: unknown) => Answer;
}

type Claim = Record<'id' | 'fingerprint' | 'attempt', string> & Pick<Write, 'credential'>;

/** A claim need not wait for the disk: the commit of whatever is written under it flushes the log up to itself. */
const UNFLUSHED = sql`set_config('synchronous_commit', 'off', true)`;

/** The key is free if it is new, or if the attempt that had it died before writing anything. */
const insertClaim = precompiled((db, { id, fingerprint, credential, attempt }: Blanks<Claim>) => {
  const claimed = { fingerprint, credential, attempt, runningUntil: LEASE };
  return db
    .insertInto('keyedWrites')
    .values({ id, ...claimed })
    .onConflict((conflict) =>
      conflict
        .column('id')
        .doUpdateSet(claimed)
        .where(
          sql<boolean>`keyed_writes.running_until <= now() and not keyed_writes.has_written and keyed_writes.sealed_answer is null`,
        ),
    )
    .returning(UNFLUSHED.as('unflushed'));
});

async function claim(db: Db, { request: { id, fingerprint }, credential }: Write, attempt: string): Promise<boolean> {
  return (await insertClaim(db, { id, fingerprint, credential, attempt })).length > 0;
}

const keepAnswer = precompiled(
  (db, { id, attempt, sealedAnswer }: Blanks<{ id: string; attempt: string; sealedAnswer: string | null }>) =>
    db
      .updateTable('keyedWrites')
      .set({ sealedAnswer, runningUntil: sql<Date>`now()` })
      .where('id', '=', id)
      .where('attempt', '=', attempt),
);

/** Commits with each write, so a crash cannot hide one. An attempt that lost its key while it was frozen writes nothing. */
const markWritten =
  (id: string, attempt: string): WriteGuard =>
  async (run) => {
    const mark = 'update keyed_writes set has_written = true where id = $1 and attempt = $2';
    if ((await run(mark, [id, attempt])).rowCount === 0) throw new Failure('requestRunning');
  };

async function carryOut({ db, log }: App, { request, run, answerTo }: Write, attempt: string): Promise<Answer> {
  const isOwn = sql<boolean>`id = ${request.id} and attempt = ${attempt}`;
  const renew = (): Promise<unknown> =>
    db.updateTable('keyedWrites').set({ runningUntil: LEASE }).where(isOwn).execute();
  const report = (err: unknown): void => log.warn({ err }, 'idempotency key not updated');

  const renewal = setInterval(() => void renew().catch(report), RENEW_EVERY_MS);
  const answer = await guardWrites(markWritten(request.id, attempt), run).catch(answerTo);
  clearInterval(renewal);

  async function record(): Promise<void> {
    if (answer.status >= 400) await db.deleteFrom('keyedWrites').where(isOwn).where('hasWritten', '=', false).execute();
    // A fault after a write is left without an answer, as a crash would leave it.
    const sealedAnswer = answer.status < 500 ? request.seal(answer) : null;
    await keepAnswer(db, { id: request.id, attempt, sealedAnswer });
  }
  await record().catch(report);
  return answer;
}

/** Waits for the attempt that has the key. Undefined if it ends having changed nothing. */
export async function firstAnswer(
  db: Db,
  request: KeyedRequest,
  deadline: number = Date.now() + WAIT_MS,
): Promise<Answer | undefined> {
  for (; Date.now() < deadline; await sleep(LOOK_EVERY_MS)) {
    const first = await db
      .selectFrom('keyedWrites')
      .select(['fingerprint', 'hasWritten', 'sealedAnswer', sql<boolean>`running_until > now()`.as('isRunning')])
      .where('id', '=', request.id)
      .executeTakeFirst();
    if (!first || !(first.isRunning || first.hasWritten || first.sealedAnswer)) return undefined;
    if (first.fingerprint !== request.fingerprint) throw new Failure('idempotencyKeyReused');
    if (first.sealedAnswer) return { ...request.unseal(first.sealedAnswer), isReplayed: true };
    if (!first.isRunning) throw new Failure('requestInterrupted');
  }
  throw new Failure('requestRunning');
}

/** Runs a write unless its key has been used, in this process or another, and then gives the first answer instead. */
export async function writeOnce(app: App, write: Write): Promise<Answer> {
  const [attempt, deadline] = [randomUUID(), Date.now() + WAIT_MS];
  while (!(await claim(app.db, write, attempt))) {
    const answer = await firstAnswer(app.db, write.request, deadline);
    if (answer) return answer;
  }
  return carryOut(app, write, attempt);
}

export async function idOfCredential(db: Db, credential: string): Promise<string | undefined> {
  return (await db.selectFrom('keyedWrites').select('id').where('credential', '=', credential).executeTakeFirst())?.id;
}
