import { mkdtempDisposable } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bookAndPay, freeTimes, of, paymentsFor, scan } from '#tests/support/bookings.ts';
import { freshDatabase, migratedDatabase } from '#tests/support/database.ts';
import { type Customer, newCustomer, newProfessional } from '#tests/support/people.ts';
import { at, WEDNESDAY } from '#tests/support/times.ts';
import { openWorld, refusalCode, START, type World } from '#tests/support/world.ts';
import { commandLine } from './operating/command-line.ts';

const reservationsOf = (world: World, { token }: Customer) =>
  world.apiWith(token).call('GET /reservations', { query: { sort: 'from' } });

async function bookMoveCancelAndReview(world: World) {
  await world.setClock(START);
  const [customer, professional] = [await newCustomer(world), await newProfessional(world)];
  const kept = await bookAndPay(customer, professional, at('09:00'));
  const dropped = await bookAndPay(customer, professional, at('12:00'));
  expect(await freeTimes(world, professional)).toEqual(['10:15', '10:30', '10:45']);

  const movingOptions = ['09:00', '10:15', '11:30'].map((time) => ({ from: at(time, WEDNESDAY) }));
  await customer.api.call('POST /reservations/:id/moveRequest', of(kept));
  await professional.api.call('POST /reservations/:id/setMoveOptions', { ...of(kept), body: { movingOptions } });
  const moved = await customer.api.call('PUT /reservations/:id/dates', { ...of(kept), body: movingOptions[1]! });

  const reason = { cancellationReason: 'bat' } as const;
  await customer.api.call('POST /reservations/:id/cancellation', { ...of(dropped), body: reason });
  await world.catchUp();
  expect(await paymentsFor(world, dropped)).toMatchObject([{ amount: 6000, refunds: [{ amount: 6000 }] }]);
  expect(await freeTimes(world, professional)).toEqual(expect.arrayContaining(['09:00', '12:00']));

  await world.setClock(moved.from);
  await scan(professional, moved);
  const review = { performedServiceId: moved.performedServiceId, rating: 4, review: 'Puntuale e chiara.' };
  await customer.api.call('POST /reviews', { body: review });
  await world.catchUp();

  const reservations = await reservationsOf(world, customer);
  expect(reservations).toMatchObject([
    { _id: dropped._id, state: 'cancelled', refund: { status: 'Succeeded', amount: 6000 } },
    { _id: kept._id, state: 'performed', from: at('10:15', WEDNESDAY), total: 6000 },
  ]);
  return { customer, professional, reservations, review };
}

test('the whole path, from registering to a restored backup', async () => {
  await using opened = new AsyncDisposableStack();
  const folder = opened.use(await mkdtempDisposable(join(tmpdir(), 'premura-whole-path-')));
  const source = opened.adopt(await migratedDatabase(), (each) => each.dispose());
  const target = opened.adopt(await freshDatabase(), (each) => each.dispose());

  const before = await openWorld({}, source);
  const story = await bookMoveCancelAndReview(before).finally(() => before.close());

  const file = join(folder.path, 'premura.backup');
  expect(await commandLine(source.env).text('backup', file)).toMatchObject({ status: 0 });
  expect(await commandLine(target.env).text('restore', file)).toMatchObject({ status: 0 });
  expect(await commandLine(target.env)('reconcile')).toMatchObject({ payments: 2, differences: [] });

  const after = opened.adopt(await openWorld({}, target), (each) => each.close());
  expect(await reservationsOf(after, story.customer)).toEqual(story.reservations);
  expect(await after.visitor.call('GET /reviews', { query: { professionalId: story.professional.id } })).toMatchObject([
    { rating: 4, review: story.review.review },
  ]);
  const again = after.apiWith(story.customer.token).call('POST /reviews', { body: story.review });
  expect(await refusalCode(again)).toBe('reviewAlreadyLeft');
});
