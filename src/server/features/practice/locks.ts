import type { Row } from '#server/db/tables.ts';
import { found } from '#server/failure.ts';
import type { Tx } from '#server/transaction.ts';

/**
 * Every change to an agenda starts here. The exclusion constraint alone would let racing bookings deadlock, leaving
 * no winner; and what is read after this lock stays true until the commit.
 */
export async function lockProfessional({ db }: Tx, id: string): Promise<Row<'professionals'>> {
  return found(
    await db.selectFrom('professionals').selectAll().where('id', '=', id).forNoKeyUpdate().executeTakeFirst(),
  );
}

/** The same lock, found through a service or a reservation. */
export async function lockProfessionalOf({ db }: Tx, table: 'services' | 'reservations', id: string): Promise<void> {
  const owner = db.selectFrom(table).select('professionalId').where('id', '=', id);
  found(await db.selectFrom('professionals').select('id').where('id', '=', owner).forNoKeyUpdate().executeTakeFirst());
}
