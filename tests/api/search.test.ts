import { expect, it } from 'vitest';
import type { QueryOf } from '#contract/client.ts';
import { bookAndPay, scan } from '#tests/support/bookings.ts';
import { newCustomer, newProfessional, type Professional, registerProfessional } from '#tests/support/people.ts';
import { at } from '#tests/support/times.ts';
import { refusal, useWorld } from '#tests/support/world.ts';

const world = useWorld();

/** Each test has a latitude of its own, far from the others'. A hundredth of a degree north is 1.113 km. */
const north = (lat: number, km: number): [number, number] => [12.5, lat + km / 111.32];
const practiceAt = (coordinates: [number, number], form = {}) =>
  newProfessional(world, { form: { coordinates, ...form } });
const shops = (query: QueryOf<'GET /professional-datas/shops'>) =>
  world.visitor.list('GET /professional-datas/shops', { query });
const idsOf = ({ items }: { items: { _id: string }[] }) => items.map(({ _id }) => _id);

it("finds shops within the slider's distance, and home visits within the professional's own range", async () => {
  const near = await practiceAt(north(38, 4.9), { range: 4 });
  const far = await practiceAt(north(38, 5.1), { range: 6 });
  const travelling = await practiceAt(north(38, 1), { doesServiceInStore: false });
  const rangeless = await practiceAt(north(38, 0), { doesServiceInStore: false });
  // Such a range can no longer be saved, but may be stored.
  await world.app.db.updateTable('professionals').set({ range: 0 }).where('id', '=', rangeless.id).execute();
  await registerProfessional(world, { coordinates: north(38, 0) });

  expect(idsOf(await shops({ near: '12.5,38,5' }))).toEqual([near.id]);
  const atHome = await world.visitor.list('GET /professional-datas', { query: { near: '12.5,38' } });
  expect(new Set(idsOf(atHome))).toEqual(new Set([far.id, travelling.id]));
  expect((await refusal(shops({ near: '12.5,38,51' }))).fields).toHaveProperty('near');
});

it('orders by rating, unrated last, then by visits done, and pages with the total', async () => {
  const customer = await newCustomer(world);
  const [unrated, good, best, busy] = (await Promise.all(
    [1, 2, 3, 4].map(() => practiceAt(north(40, 0))),
  )) as Professional[] as [Professional, Professional, Professional, Professional];
  const visits = [
    { professional: good, rating: 3, from: at('09:00') },
    { professional: best, rating: 5, from: at('09:00') },
    { professional: busy, rating: 2, from: at('09:00') },
    { professional: busy, rating: 4, from: at('11:00') },
  ];
  for (const { professional, rating, from } of visits) {
    await world.setClock(at('07:00'));
    const reservation = await bookAndPay(customer, professional, from);
    await scan(professional, reservation);
    await customer.api.call('POST /reviews', {
      body: { performedServiceId: reservation.performedServiceId, rating, review: 'Bene' },
    });
  }
  const pages = await Promise.all([1, 2, 3].map((page) => shops({ near: '12.5,40,5', limit: 3, page })));
  expect(pages.map(idsOf)).toEqual([[best.id, busy.id, good.id], [unrated.id], []]);
  expect(pages.map(({ total }) => total)).toEqual([4, 4, 4]);
});

it('takes several tags to mean any of them', async () => {
  const practices = await Promise.all([1, 2, 3].map(() => practiceAt(north(42, 0))));
  const categoryId = practices[0]?.categoryId;
  const tags = (await world.visitor.call('GET /tags', { query: { categoryId } })).map(({ _id }) => _id);
  for (const [index, { api }] of practices.entries())
    await api.call('PUT /professionaldatas/me', { body: { tagsIds: tags.slice(index, index + 1) } });
  const found = await shops({ near: '12.5,42', categoryId, tagsIds: tags.slice(0, 2).join(',') });
  expect(new Set(idsOf(found))).toEqual(new Set(practices.slice(0, 2).map(({ id }) => id)));
});

it('shows nothing private, and of a professional with no shop only town and rounded position', async () => {
  const form = {
    doesServiceInStore: false,
    startinAddress: 'Via Segreta 7, Rimini',
    city: 'Rimini',
    phoneNumber: '333 1234567',
  };
  const { id, email } = await practiceAt([12.56789, 44.05432], form);
  const profile = await world.visitor.call('GET /professional-datas/:id', { params: { id } });
  const results = await world.visitor.call('GET /professional-datas', { query: { near: '12.56,44.05' } });
  expect(profile).toMatchObject({ city: 'Rimini', coordinates: [12.57, 44.05] });
  expect(results).toHaveLength(1);
  expect(JSON.stringify([profile, results])).not.toMatch(new RegExp(`Segreta|56789|1234567|RSSMRA|Accepted|${email}`));
});
