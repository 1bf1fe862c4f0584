import { sql } from 'kysely';
import { expect, it, onTestFinished } from 'vitest';
import { CASES } from '#server/db/migrations/010-cases.ts';
import { bookAndPay, of, reread } from '#tests/support/bookings.ts';
import { at } from '#tests/support/times.ts';
import { openWorld, useWorld } from '#tests/support/world.ts';
import { NOON, caseScene } from './scene.ts';

const world = useWorld();

it('turns a standing contest into a case for the operator, and asks nobody about old visits', async () => {
  const { customer, professional, visit } = await caseScene(world);
  const [old, recent] = [
    await bookAndPay(customer, professional, at('12:00')),
    await bookAndPay(customer, professional, at('12:00', '2027-02-10')),
  ];
  await world.setClock(NOON);
  await professional.api.call('POST /reservations/:id/noShow', of(visit));

  await world.app.db.transaction().execute(async (db) => {
    // The migration goes by the database's clock.
    const endedAgo = ({ _id }: { _id: string }, time: string) =>
      sql`update reservations set starts_at = now() - ${time}::interval - interval '1 hour',
        ends_at = now() - ${time}::interval where id = ${_id}`.execute(db);
    await endedAgo(old, '3 days');
    await endedAgo(recent, '1 hour');
    await sql`update reservations set contested_at = ${NOON} where id = ${visit._id}`.execute(db);
    await sql`insert into contact_requests (id, type, user_id, email, text, reservation_id, created_at)
      values ('c', 'noShowContest', ${customer.userId}, '', 'Ero in sala', ${visit._id}, ${NOON})`.execute(db);
    const undone = 'drop table case_statements, cases; alter table reservations drop cases, drop checked_in;';
    await sql.raw(undone + CASES).execute(db);

    const spared = await db.selectFrom('reservations').select('id').where('checkedIn', '=', true).execute();
    expect(spared).toEqual([{ id: old._id }]);
  });

  // A second server, since the first has prepared its queries for the table as it was.
  const upgraded = await openWorld({}, world.database);
  onTestFinished(() => upgraded.close());
  const [hers, his] = [upgraded.apiWith(customer.token), upgraded.apiWith(professional.token)];
  const { cases = [] } = await reread({ ...customer, api: hers }, visit);
  expect(cases).toMatchObject([{ kind: 'noShow', status: 'awaitingOperator' }]);
  const contest = cases[0]!;
  expect(await hers.call('GET /cases/:id', of(contest))).toMatchObject({
    ...contest,
    createdAt: NOON,
    statements: [{ by: 'user', text: 'Ero in sala' }],
  });
  expect((await his.call('GET /cases/:id', of(contest))).statements).toMatchObject([{ by: 'user', text: null }]);
  expect((await his.call('POST /cases/:id/agreement', of(contest))).verdict?.refunded).toBe(6000);
});
