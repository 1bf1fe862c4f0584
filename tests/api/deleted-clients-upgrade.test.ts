import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { PRACTICE } from '#server/db/migrations/006-practice.ts';
import { bookAndPay, bookDirect } from '#tests/support/bookings.ts';
import { newCustomer, newProfessional } from '#tests/support/people.ts';
import { at } from '#tests/support/times.ts';
import { useWorld } from '#tests/support/world.ts';

const world = useWorld();

test('the upgrade takes the details off the bookings of clients deleted before it, and of no others', async () => {
  const [professional, customer] = [await newProfessional(world), await newCustomer(world)];
  const paid = await bookAndPay(customer, professional, at('09:00'), { additionalInfo: 'Sua' });
  const direct = await bookDirect(professional, at('10:15'), { additionalInfo: 'Eliminata' });
  await bookDirect(professional, at('11:30'), { clientName: 'Anna Neri', additionalInfo: 'Resta' });
  const { db } = world.app;
  await db
    .updateTable('clients')
    .set({ deletedAt: new Date() })
    .where('id', 'in', [paid.clientId!, direct.clientId!])
    .execute();

  await sql.raw(`alter table reservations drop column client_erased; ${PRACTICE}`).execute(db);

  expect(
    await db.selectFrom('reservations').select(['additionalInfo', 'clientErased']).orderBy('startsAt').execute(),
  ).toEqual([
    { additionalInfo: 'Sua', clientErased: true },
    { additionalInfo: null, clientErased: true },
    { additionalInfo: 'Resta', clientErased: false },
  ]);
});
