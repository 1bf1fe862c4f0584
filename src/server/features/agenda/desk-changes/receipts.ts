import { sql } from 'kysely';
import type { Db } from '#server/db/tables.ts';

// A receipt commits with its change, so a crash leaves both or neither, and a backup holds those of what it holds.

export type Renamed = Record<string, string>;

const receiptsOf = (db: Db, professionalId: string) =>
  db.selectFrom('deskReceipts').where('professionalId', '=', professionalId);

export async function receiptOf(db: Db, professionalId: string, key: string): Promise<Renamed | undefined> {
  return (await receiptsOf(db, professionalId).select('renamed').where('key', '=', key).executeTakeFirst())?.renamed;
}

export async function keepReceipt(db: Db, professionalId: string, key: string, renamed: Renamed): Promise<void> {
  await db
    .insertInto('deskReceipts')
    .values({ professionalId, key, renamed: JSON.stringify(renamed) })
    .execute();
}

export async function missingAmong(db: Db, professionalId: string, keys: string[]): Promise<string[]> {
  const rows = await receiptsOf(db, professionalId)
    .select('key')
    .where(sql<boolean>`key = any(${keys})`)
    .execute();
  const kept = new Set(rows.map(({ key }) => key));
  return keys.filter((key) => !kept.has(key));
}
