import { expect, it } from 'vitest';
import type { BodyOf } from '#contract/client.ts';
import { bookAndPay, bookDirect, cardPageOf, freeTimes, hold, of, reread } from '#tests/support/bookings.ts';
import {
  addService,
  DUOMO,
  manyCustomers,
  newProfessional,
  type Professional,
  registerProfessional,
  hours,
} from '#tests/support/people.ts';
import { at, romeTime, TUESDAY, WEDNESDAY } from '#tests/support/times.ts';
import { refusal, refusalCode, useWorld } from '#tests/support/world.ts';

const world = useWorld();

const AT_HOME = { mode: 'home', address: 'Via Dante 1, Milano', coordinates: DUOMO } as const;

const change = ({ api }: Professional, id: string, body: BodyOf<'PUT /services/:id'>) =>
  api.call('PUT /services/:id', { params: { id }, body });

const profileOf = ({ id }: Professional) => world.visitor.call('GET /professional-datas/:id', { params: { id } });

/** What the shops' search and the home visits' show of a professional: the lowest price, then the one-tap offer. */
async function found({ id }: Professional, date?: string) {
  const query = { near: DUOMO.join(), date };
  const lists = await Promise.all([
    world.visitor.call('GET /professional-datas/shops', { query }),
    world.visitor.call('GET /professional-datas', { query }),
  ]);
  return lists
    .map((list) => list.find(({ _id }) => _id === id))
    .map((result) => result && [result.fromPrice, result.firstSlot?.serviceName, result.firstSlot?.price]);
}

it('sells a service where it is offered, at the price of that place', async () => {
  const [customer] = await manyCustomers(world, 1);
  const professional = await newProfessional(world, { service: { price: 5500, homePrice: 8000 } });
  const shopOnly = await addService(professional, { name: 'Tecar', duration: 20, price: 3000, modes: ['store'] });
  const tecar = { ...professional, serviceId: shopOnly._id };

  const offers = [
    [3000, 'Tecar', 3000],
    [8000, 'Seduta', 8000],
  ];
  expect(await found(professional)).toEqual(offers);
  expect(await found(professional, TUESDAY)).toEqual(offers);

  expect(await refusalCode(hold(customer!, tecar, at('09:00'), AT_HOME))).toBe('modeUnavailable');
  expect(await refusalCode(bookDirect(tecar, at('09:00'), AT_HOME))).toBe('modeUnavailable');
  const wait = { serviceId: shopOnly._id, mode: 'home', day: TUESDAY } as const;
  expect(await refusalCode(customer!.api.call('POST /waiting-list', { body: wait }))).toBe('modeUnavailable');
  const first = { params: { id: professional.id }, query: { serviceId: shopOnly._id, mode: 'home' } } as const;
  expect(await world.visitor.call('GET /reservations/professional/:id/first', first)).toEqual([]);

  expect(await refusalCode(hold(customer!, professional, at('09:00'), { ...AT_HOME, expectedTotal: 5500 }))).toBe(
    'priceChanged',
  );
  expect(await hold(customer!, professional, at('09:00'))).toMatchObject({ total: 5500 });
  const paid = await bookAndPay(customer!, professional, at('09:00'), AT_HOME);
  expect(await bookDirect(professional, at('11:00'), AT_HOME)).toMatchObject({ total: 8000 });

  await change(professional, professional.serviceId, { homePrice: null });
  expect(await reread(customer!, paid)).toMatchObject({ total: 8000, state: 'confirmed' });
  expect((await found(professional))[1]).toEqual([5500, 'Seduta', 5500]);

  // The shop's service no longer counts once the shop has closed, and then nothing is left at home either.
  await professional.api.call('PUT /professionaldatas/me', { body: { doesServiceInStore: false } });
  expect(await profileOf(professional)).toMatchObject({ fromPrice: 5500, isBookable: true });
  await change(professional, professional.serviceId, { modes: ['store'] });
  expect(await profileOf(professional)).toMatchObject({ fromPrice: null, isBookable: false });
  expect(await found(professional)).toEqual([undefined, undefined]);
});

it('keeps a service that is not bookable online to its professional', async () => {
  const [customer] = await manyCustomers(world, 1);
  const professional = await newProfessional(world);
  const { _id: id } = await addService(professional, { name: 'Controllo', duration: 10, price: 1500 });
  const checkUp = { ...professional, serviceId: id };
  const paid = await bookAndPay(customer!, checkUp, at('12:00'));
  const held = await hold(customer!, checkUp, at('09:00'));
  await customer!.api.call('POST /waiting-list', { body: { serviceId: id, mode: 'store', day: WEDNESDAY } });

  await change(professional, id, { isBookableOnline: false });
  expect(await refusalCode(cardPageOf(customer!, held))).toBe('holdWithdrawn');
  expect(await customer!.api.call('GET /waiting-list')).toEqual([]);
  expect(await reread(customer!, paid)).toMatchObject({ state: 'confirmed' });

  const listed = async (api: Professional['api']) =>
    (await api.call('GET /services', { query: { professionalId: professional.id } })).map(({ name }) => name);
  const colleague = await registerProfessional(world);
  for (const api of [world.visitor, customer!.api, colleague.api]) {
    expect(await listed(api)).toEqual(['Seduta']);
    expect(await refusalCode(api.call('GET /services/:id', { params: { id } }))).toBe('notFound');
  }
  expect(await profileOf(professional)).toMatchObject({ fromPrice: 6000, services: [{ name: 'Seduta' }] });
  expect((await found(professional))[0]).toEqual([6000, 'Seduta', 6000]);
  expect(await refusalCode(freeTimes(world, checkUp))).toBe('notFound');
  expect(await refusalCode(hold(customer!, checkUp))).toBe('notFound');

  expect(await listed(professional.api)).toEqual(['Seduta', 'Controllo']);
  await change(professional, professional.serviceId, { isBookableOnline: false });
  expect(await found(professional)).toEqual([undefined, undefined]);
  expect(await professional.api.call('GET /professionaldatas/me')).toMatchObject({
    isBookable: false,
    checklist: { service: true },
  });
  expect(await bookDirect(checkUp, at('10:00'))).toMatchObject({ to: at('10:10'), total: 1500 });
});

it('keeps a 50-minute hour in the list, in search, on booking and in a move', async () => {
  const [customer] = await manyCustomers(world, 1);
  const professional = await newProfessional(world, {
    schedule: { cooldownPeriod: 10, startInterval: 60, allowsSelfMove: true },
    service: { duration: 50 },
  });
  const visit = await bookAndPay(customer!, professional, at('10:00'));
  expect(await freeTimes(world, professional)).toEqual(['09:00', '11:00', '12:00']);
  const results = await world.visitor.call('GET /professional-datas/shops', {
    query: { near: DUOMO.join(), date: TUESDAY },
  });
  const { firstSlot, laterStarts } = results.find(({ _id }) => _id === professional.id)!;
  expect([firstSlot!.from, ...laterStarts].map(romeTime)).toEqual(['09:00', '11:00', '12:00']);

  expect(await refusalCode(hold(customer!, professional, at('11:30')))).toBe('offInterval');
  const move = (from: string) => customer!.api.call('PUT /reservations/:id/dates', { ...of(visit), body: { from } });
  expect(await refusalCode(move(at('10:15')))).toBe('offInterval');
  expect(await move(at('09:00'))).toMatchObject({ to: at('09:50') });

  // The professional is held to the quarter hour only.
  await bookDirect(professional, at('10:15'), { weeks: 2 });
  expect(await freeTimes(world, professional, '2027-02-16')).toEqual(['09:00', '12:00']);
});

it('presets what is left out, and refuses what cannot be sold', async () => {
  const massage = (await world.visitor.call('GET /categories')).find(({ name }) => name === 'Massaggi')!;
  const [physiotherapist, masseur] = await Promise.all([
    registerProfessional(world),
    registerProfessional(world, { categoryId: massage._id }),
  ]);
  for (const { api, id } of [physiotherapist, masseur])
    await api.call('PUT /schedulations/:id', {
      params: { id },
      body: { days: hours('09:00', '13:00'), cooldownPeriod: 0 },
    });

  const usual = { modes: ['store', 'home'], homePrice: null, isBookableOnline: true };
  expect(await addService(physiotherapist)).toMatchObject({ ...usual, isHealthCare: true });
  expect(await addService(physiotherapist, { isHealthCare: false })).toMatchObject({ isHealthCare: false });
  expect(await addService(masseur, { modes: ['home', 'store', 'home'] })).toMatchObject({
    ...usual,
    isHealthCare: false,
  });

  const { fields } = await refusal(addService(masseur, { modes: [], homePrice: 99, duration: 5 }));
  expect(Object.keys(fields).toSorted()).toEqual(['duration', 'homePrice', 'modes']);
});
