import { type RawBuilder, sql } from 'kysely';
import type { ClientImport, ImportOptions } from '#contract/models/client-import.ts';
import type { Locale } from '#domain/locale.ts';
import { dayOf } from '#domain/time.ts';
import { type App, type Scope, scopeOf } from '#server/app.ts';
import { inTurns } from '#server/db/batches.ts';
import { newId } from '#server/db/ids.ts';
import { Failure } from '#server/failure.ts';
import { requireRoom, roomLeft } from '#server/features/agenda/clients/client-list.ts';
import { lockProfessional } from '#server/features/practice/locks.ts';
import { scriptBeside, threadOf } from '#server/threads.ts';
import { transact, type Tx } from '#server/transaction.ts';
import { namesakesAmong } from './namesakes.ts';
import type { Reading, readInParts } from './parts.ts';
import { type Plan, planImport } from './plan.ts';
import { reportOn } from './report.ts';
import type { Entry } from './roster.ts';
import type { GoodRow } from './rows.ts';

const readInThread = threadOf<Reading, Awaited<ReturnType<typeof readInParts>>>(
  scriptBeside(import.meta, 'import-worker'),
  {
    limits: { maxYoungGenerationSizeMb: 8 },
    patienceMs: 120_000,
    // Each choice in the preview sends the file again.
    idleMs: 15_000,
  },
);

function tableOf(entries: Entry[]): RawBuilder<unknown> {
  const records = JSON.stringify(entries.map(({ id = newId(), name, details }) => ({ id, name, ...details })));
  return sql`json_to_recordset(${records}::json) as file (id text, name text, "phoneNumber" text, email text,
    "birthDate" date, "fiscalCode" text, "billingAddress" jsonb, "objectsToTs" boolean, notes text)`;
}

async function save({ db, now }: Tx, professionalId: string, { added, completed }: Plan): Promise<void> {
  const fields = sql`phone_number, email, birth_date, fiscal_code, billing_address, objects_to_ts, notes`;
  const values = sql`file."phoneNumber", file.email, "birthDate", "fiscalCode", "billingAddress",
    coalesce("objectsToTs", false), file.notes`;
  await sql`insert into clients (id, professional_id, name, ${fields})
    select id, ${professionalId}, name, ${values} from ${tableOf(added.map(({ entry }) => entry))}`.execute(db);

  const changed = new Set(completed.flatMap(({ entry }) => (entry.id ? entry : [])));
  await sql`update clients set (${fields}) = (${values}) from ${tableOf([...changed])} where clients.id = file.id`.execute(
    db,
  );

  // An appointment shows its client's phone, and the desktop's cache learns of a change by the appointment's version.
  const reachable = completed.flatMap(({ entry, gains }) => (gains.phoneNumber && entry.id) || []);
  await db
    .updateTable('reservations')
    .set({ updatedAt: new Date(now) })
    .where(sql<boolean>`client_id = any(${reachable})`)
    .execute();
}

/** A long file is saved in parts, so that nobody waits for all of it. Importing it again completes one that broke off. */
export async function importClients(
  app: App,
  professionalId: string,
  content: Buffer,
  options: ImportOptions,
  locale: Locale,
): Promise<ClientImport> {
  const scope = scopeOf(app);
  const file = await readInThread({ content, options, today: dayOf(scope.now), locale });
  if ('code' in file) throw new Failure(file.code, file.problems);
  const isTight = file.goodRows > (await roomLeft(scope, professionalId));
  const findNamesakes = await namesakesAmong(scope, professionalId);

  async function planOf(within: Scope, part: string): Promise<Plan> {
    const rows = JSON.parse(part) as GoodRow[];
    return planImport(rows, await findNamesakes(within, rows), options);
  }

  const savePart = (part: string): Promise<Plan> =>
    transact(app, async (tx) => {
      // Two imports at once must not both find a client missing.
      await lockProfessional(tx, professionalId);
      const plan = await planOf(tx, part);
      // Counting the whole list again is worth it only near the limit, or once.
      if (isTight || part === file.parts.at(-1)) await requireRoom(tx, professionalId, plan.added.length);
      await save(tx, professionalId, plan);
      return plan;
    });

  // One that will not fit is refused before any of it is saved.
  if (options.preview || isTight) {
    const preview = await reportOn(
      file,
      inTurns(file.parts, (part) => planOf(scope, part)),
      locale,
    );
    await requireRoom(scope, professionalId, preview.added);
    if (options.preview) return preview;
  }
  return reportOn(file, inTurns(file.parts, savePart), locale);
}
