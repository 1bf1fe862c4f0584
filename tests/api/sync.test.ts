import { hash } from 'node:crypto';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import type { SyncPage } from '#contract/models/sync.ts';
import { bookAndPay, bookDirect, hold, of } from '#tests/support/bookings.ts';
import { newCustomer, newProfessional, type Professional } from '#tests/support/people.ts';
import { at, WEDNESDAY } from '#tests/support/times.ts';
import { useWorld } from '#tests/support/world.ts';

const world = useWorld();

const sync = ({ api }: Professional, last?: Pick<SyncPage, 'cursor' | 'sequence'>) =>
  api.call('GET /sync', { query: { cursor: last?.cursor, sequence: last?.sequence } });
const deskSync = ({ api }: Professional, last?: Pick<SyncPage, 'cursor'>) =>
  api.call('GET /sync', { query: { desk: true, cursor: last?.cursor } });
const names = ({ desk }: SyncPage) => desk?.clients?.map(({ client }) => client.name) ?? [];
const starts = ({ reservations }: SyncPage) => reservations.map(({ reservation }) => reservation.from);

test('sends each change once, with the hash of the QR secret and never a code', async () => {
  const [professional, other, customer] = [
    await newProfessional(world),
    await newProfessional(world),
    await newCustomer(world),
  ];
  const paid = await bookAndPay(customer, professional, at('09:00'));
  const held = await hold(customer, professional, at('11:00'));

  const first = await sync(professional);
  expect(first).toMatchObject({ startsOver: true, hasMore: false, firstDay: '2027-01-02', notifications: [] });
  expect(first.reservations.map(({ secretHash }) => secretHash)).toEqual(
    [paid, held].map(({ qrCode }) => hash('sha256', qrCode!.slice(-32))),
  );
  for (const code of [paid.qrCode!.slice(-32), paid.shortCode!]) expect(JSON.stringify(first)).not.toContain(code);

  await bookAndPay(customer, other, at('09:00', WEDNESDAY));
  const idle = await sync(professional, first);
  expect(idle).toMatchObject({
    cursor: first.cursor,
    startsOver: false,
    reservations: [],
    goneIds: [],
    frame: null,
    notifications: [],
  });
  expect(JSON.stringify(idle).length).toBeLessThan(300);

  await customer.api.call('POST /reservations/:id/cancellation', { ...of(paid), body: { cancellationReason: 'bat' } });
  await professional.api.call('POST /time-off', { body: { from: at('09:00', WEDNESDAY), to: at('10:00', WEDNESDAY) } });
  await world.setClock(at('09:00', '2027-02-01'));
  const next = await sync(professional, idle);
  expect(next.reservations).toMatchObject([{ reservation: { _id: paid._id, state: 'cancelled' } }]);
  expect(next.goneIds).toEqual([held._id]);
  expect(next.frame?.timeOff).toHaveLength(1);
  expect(next.notifications.map(({ event }) => event)).toEqual(['cancellationToProfessional']);

  await professional.api.call('PUT /notifications/markRead');
  expect((await sync(professional, idle)).notifications, 'read elsewhere').toEqual([]);

  // A cursor from before a restore, one that is not ours, and yesterday's.
  for (const cursor of [next.cursor.replace(/\d+(?=\.\w+$)/, '999999999999999999999'), 'boh']) {
    expect(await sync(professional, { cursor, sequence: 1e12 })).toMatchObject({
      startsOver: true,
      sequence: next.sequence,
    });
  }
  await world.setClock(at('23:59', '2027-03-11'));
  const month = await sync(professional, next);
  expect([month.startsOver, starts(month)]).toEqual([true, [at('09:00')]]);
  await world.setClock(at('00:00', '2027-03-12'));
  expect(starts(await sync(professional, month))).toEqual([]);
});

test('a long agenda comes in pages that leave nothing out', async () => {
  const professional = await newProfessional(world);
  const { _id } = await bookDirect(professional, at('09:00'));
  await sql`
    insert into reservations
    select copy.* from reservations r, generate_series(1, 300) n, jsonb_populate_record(r, jsonb_build_object(
      'id', left(md5('r' || n), 24), 'performed_service_id', left(md5('p' || n), 24),
      'starts_at', r.starts_at + n * interval '2 hours', 'ends_at', r.ends_at + n * interval '2 hours')) copy
    where r.id = ${_id}`.execute(world.app.db);

  const first = await sync(professional);
  const second = await sync(professional, first);
  expect([first.hasMore, second.hasMore, second.startsOver]).toEqual([true, false, false]);
  expect(new Set([...starts(first), ...starts(second)]).size).toBe(301);
});

test('the desk is sent only when asked for, and an idle answer stays small', async () => {
  const [professional, other] = [await newProfessional(world), await newProfessional(world)];
  const { _id, clientId } = await bookDirect(professional, at('09:00'));
  const plain = await sync(professional);
  expect([plain.desk, Object.keys(plain.reservations[0]!)]).toEqual([undefined, ['reservation', 'secretHash']]);

  const first = await deskSync(professional, plain);
  expect(first).toMatchObject({ startsOver: true, hasMore: false, reservations: [{ bill: { _id, owed: 6000 } }] });
  expect(Object.keys(first.desk!).toSorted()).toEqual(['clients', 'packagesOfDeleted', 'setup', 'till']);
  await bookDirect(other, at('09:00'));
  const idle = await deskSync(professional, first);
  expect([idle.startsOver, idle.reservations, idle.frame, idle.desk]).toEqual([false, [], null, {}]);
  expect(JSON.stringify(idle).length).toBeLessThan(500);

  await professional.api.call('POST /clients/:id/visit-notes', { params: { id: clientId! }, body: { text: 'Bene' } });
  const noted = await deskSync(professional, idle);
  expect([noted.reservations, noted.desk]).toMatchObject([[], { clients: [{ visitNotes: [{ text: 'Bene' }] }] }]);

  // Another shop's cursor, one that was tampered with, and one older than the journal.
  const fields: object = JSON.parse(Buffer.from(noted.cursor, 'base64url').toString());
  const changed = (more: object) => Buffer.from(JSON.stringify({ ...fields, ...more })).toString('base64url');
  for (const cursor of [(await deskSync(other)).cursor, changed({ since: { next: 1e30 } }), changed({ bornAt: 0 })])
    expect((await deskSync(professional, { cursor })).startsOver).toBe(true);
  await professional.api.call('PUT /professionaldatas/me', { body: { phoneNumber: '333 7654321' } });
  expect((await deskSync(professional, noted)).startsOver, 'every visit shows it').toBe(true);
});

test('the desk comes in pages, and what changes between them follows', async () => {
  const professional = await newProfessional(world);
  const { db } = world.app;
  const early = await professional.api.call('POST /clients', { body: { name: 'Prima Pagina' } });
  const idle = await deskSync(professional);
  await sql`insert into clients (id, professional_id, name)
    select 'f' || left(md5(${professional.id} || n), 23), ${professional.id}, 'Cliente ' || n
    from generate_series(1, 600) n`.execute(db);

  for (const [cursor, turn] of [
    [undefined, 1],
    [idle, 2],
  ] as const) {
    const first = await deskSync(professional, cursor);
    await db
      .updateTable('clients')
      .set({ notes: String(turn) })
      .where('id', '=', early._id)
      .execute();
    const second = await deskSync(professional, first);
    const last = await deskSync(professional, second);
    expect([first, second, last].map(({ hasMore }) => hasMore)).toEqual([true, true, false]);
    expect(new Set([...names(first), ...names(second)]).size).toBe(601);
    expect(last.desk?.clients).toMatchObject([{ client: { notes: String(turn) } }]);
  }
});

test('a change that commits after a later one is not missed', async ({ skip }) => {
  skip(!world.database.env.DATABASE_URL, 'PGlite has one transaction at a time');
  const professional = await newProfessional(world);
  const { clientId } = await bookDirect(professional, at('09:00'));
  const start = await deskSync(professional);

  const between = await world.app.db.transaction().execute(async (slow) => {
    await slow.updateTable('clients').set({ name: 'Lenta' }).where('id', '=', clientId!).execute();
    await professional.api.call('POST /clients', { body: { name: 'Svelta' } });
    const page = await deskSync(professional, start);
    expect([names(page), names(await deskSync(professional, page))]).toEqual([['Svelta'], []]);
    return page;
  });
  const after = await deskSync(professional, between);
  expect([names(after), after.reservations[0]?.reservation.buyer.firstName]).toEqual([['Lenta'], 'Lenta']);
});
