import type { FastifyBaseLogger } from 'fastify';
import { sql } from 'kysely';
import { type ConstructorOptions, fromKysely, PgBoss } from 'pg-boss';
import type { Db } from '#server/db/tables.ts';

const JOB_NAMES = ['refund', 'transfer', 'dispute', 'case', 'invoice', 'invoiceBatch', 'sistemaTs', 'mail'] as const;
export type JobName = (typeof JOB_NAMES)[number];

/** A job is the id of a row that says what to do. A handler that throws is tried again. */
type JobHandler = (id: string, isLastAttempt: boolean) => Promise<void>;

export interface JobQueue {
  add(transaction: Db, job: JobName, id: string, afterMs?: number): Promise<void>;
  wake(job: JobName): void;
  work(handlers: Record<JobName, JobHandler>): Promise<void>;
  /** Resolves once no job is ready or running. */
  drain(): Promise<void>;
  stop(): Promise<void>;
}

// From a second to ten minutes apart: about three days in all.
const RETRIES = { retryLimit: 450, retryDelay: 1, retryBackoff: true, retryDelayMax: 600, expireInSeconds: 300 };
/** A job whose process has died misses its heartbeat, and is taken up again within about half a minute. */
const HEARTBEAT = { heartbeatSeconds: 10 };
const SUPERVISION = { superviseIntervalSeconds: 5, monitorIntervalSeconds: 5 };
const READY_OR_RUNNING = `select 1 from pgboss.job where state = 'active' or state < 'active' and start_after <= now() limit 1`;

export interface Job {
  name: JobName;
  id: string;
}

export async function unfinishedJobs(db: Db): Promise<Job[]> {
  const unfinished = sql<Job>`select distinct name, data ->> 'id' as id from pgboss.job where state in ('created', 'retry', 'active')`;
  return (await unfinished.execute(db)).rows;
}

export async function openJobQueue(options: ConstructorOptions, log: FastifyBaseLogger): Promise<JobQueue> {
  const boss = new PgBoss({ ...options, ...SUPERVISION, schedule: false });
  boss.on('error', (err) => log.error({ err }, 'job queue fault'));
  await boss.start();
  for (const name of JOB_NAMES) await boss.createQueue(name, { ...RETRIES, ...HEARTBEAT });
  const workers = new Map<JobName, string>();
  function wake(job: JobName): void {
    const worker = workers.get(job);
    if (worker) boss.notifyWorker(worker);
  }
  // One query, where an idle `boss.drain` makes a costlier one for each queue.
  const hasWork = async (): Promise<boolean> => (await boss.getDb().executeSql(READY_OR_RUNNING)).rows.length > 0;

  return {
    async add(transaction, job, id, afterMs) {
      await boss.send(job, { id }, { db: fromKysely(transaction), ...(afterMs && { startAfter: afterMs / 1000 }) });
    },
    wake,
    async work(handlers) {
      for (const name of JOB_NAMES) {
        const settings = { includeMetadata: true } as const;
        const worker = await boss.work<{ id: string }, void, typeof settings>(name, settings, async (jobs) => {
          // More may be waiting: look again as soon as this one is done, not at the next poll.
          wake(name);
          for (const job of jobs) await handlers[name](job.data.id, job.retryCount >= job.retryLimit);
        });
        workers.set(name, worker);
      }
    },
    async drain() {
      // One job queues another, so one pass may not be enough.
      while ((await hasWork()) && (await boss.drain()).processed > 0);
    },
    stop: () => boss.stop({ timeout: 10_000 }),
  };
}
