import { type RawBuilder, sql } from 'kysely';
import type { Db } from '#server/db/tables.ts';

const RECORDS = ['visitNotes', 'clientAttachments'] as const;

/** An objection to Sistema TS stays: it protects them, and their invoices may yet be reported. */
export const WITHOUT_DETAILS = {
  phoneNumber: null,
  email: null,
  birthDate: null,
  fiscalCode: null,
  billingAddress: null,
  notes: null,
  ownName: null,
};

/** Of the clients whose `column` holds `id`. */
export async function eraseRecords(db: Db, column: 'id' | 'professionalId', id: string): Promise<void> {
  const clients = db.selectFrom('clients').select('id').where(column, '=', id);
  for (const table of RECORDS) await db.deleteFrom(table).where('clientId', 'in', clients).execute();
}

/** Of `clients`. A deleted one's row stays for its sales. */
export const IS_KEPT: RawBuilder<boolean> = sql`deleted_at is null`;
