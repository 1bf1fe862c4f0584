import { sql } from 'kysely';
import type { Db } from '#server/db/tables.ts';

export function soldServices(
  db: Db,
  professionalId: string,
): Promise<{ _id: string; name: string; isDeleted: boolean }[]> {
  const booked = db.selectFrom('reservations').select('serviceId').where('professionalId', '=', professionalId);
  return db
    .selectFrom('services')
    .select(['id as _id', 'name', sql<boolean>`deleted_at is not null`.as('isDeleted')])
    .where('professionalId', '=', professionalId)
    .where((eb) => eb.or([eb('deletedAt', 'is', null), eb('id', 'in', booked)]))
    .orderBy('isDeleted')
    .orderBy('name')
    .execute();
}
