import { beforeAll, describe, expect, it } from 'vitest';
import type { QueryOf } from '#contract/client.ts';
import type { Coordinates } from '#domain/geo.ts';
import { newId } from '#server/db/ids.ts';
import { bookAndPay, bookDirect } from '#tests/support/bookings.ts';
import { addService, DUOMO, hours, newCustomer, newProfessional, type Professional } from '#tests/support/people.ts';
import { at, romeTime, TUESDAY, WEDNESDAY } from '#tests/support/times.ts';
import { refusal, useWorld } from '#tests/support/world.ts';

const world = useWorld();

type Query = QueryOf<'GET /search'>;

const near = DUOMO.join();
const north = (km: number): Coordinates => [DUOMO[0], DUOMO[1] + km / 111.32];
const ROMA: Coordinates = [12.49, 41.89];

const search = (query: Query) => world.visitor.list('GET /search', { query });
const alternatives = (query: Query) => world.visitor.call('GET /search/alternatives', { query });
const surnames = async (query: Query) => (await search(query)).items.map(({ lastName }) => lastName);
const offers = async (query: Query) =>
  (await search(query)).items.map(({ lastName, match, firstSlot }) => [lastName, match, firstSlot?.serviceName]);

let physiotherapy: string;
let back: string;
let ferri: Professional;

interface Practice {
  form?: NonNullable<Parameters<typeof newProfessional>[1]>['form'];
  services: [Parameters<typeof addService>[1], ...Parameters<typeof addService>[1][]];
  tagsIds?: string[];
  days?: ReturnType<typeof hours>;
  rating?: number;
}

async function practice(
  lastName: string,
  { form, services: [service, ...more], tagsIds = [], days, rating }: Practice,
) {
  const professional = await newProfessional(world, {
    form: { lastName, ...form },
    service,
    schedule: days && { days },
  });
  for (const each of more) await addService(professional, each);
  await world.app.db.updateTable('professionals').set({ tagsIds, rating }).where('id', '=', professional.id).execute();
  return professional;
}

beforeAll(async () => {
  const [categories, tags] = [await world.visitor.call('GET /categories'), await world.visitor.call('GET /tags')];
  const idOf = (name: string) => [...categories, ...tags].find((each) => each.name === name)?._id ?? '';
  [physiotherapy, back] = [idOf('Fisioterapia'), idOf('Mal di schiena')];
  const osteopathy = idOf('Osteopatia');
  const word = { phrase: 'sciatica', language: 'it-IT' as const };
  await world.app.db
    .insertInto('everydayWords')
    .values([
      { ...word, id: newId(), categoryId: physiotherapy, tagId: back, rank: 1 },
      { ...word, id: newId(), categoryId: osteopathy, rank: 2 },
      { ...word, id: newId(), phrase: 'lombalgia', categoryId: physiotherapy, tagId: back },
      { ...word, id: newId(), phrase: 'testa', categoryId: osteopathy },
    ])
    .execute();

  const tecar = { name: 'Tecarterapia', duration: 30, price: 2000 };
  [ferri] = await Promise.all([
    practice('Ferri', {
      form: { coordinates: north(3) },
      services: [{ name: 'Trattamento della sciatica', price: 7000, homePrice: 9000 }, tecar],
      days: hours('10:00', '11:00'),
    }),
    practice('Neri', {
      form: { coordinates: north(2) },
      services: [tecar, { name: 'Seduta per lombalgie', price: 5000 }, { name: 'Onde d’urto', modes: ['home'] }],
      tagsIds: [back],
      rating: 3,
    }),
    practice('Conti', {
      form: { coordinates: north(1), categoryId: osteopathy, profession: 'Osteopata' },
      services: [
        { name: 'Osteopatia pediatrica', duration: 30 },
        { name: 'Prima visita', price: 8000 },
      ],
      days: hours('14:00', '20:00'),
      rating: 4,
    }),
    practice('Galli', {
      form: { coordinates: north(4), doesServiceInStore: false },
      services: [
        { name: 'Visita di controllo', duration: 20 },
        { name: 'Valutazione', price: 4000 },
      ],
      tagsIds: [idOf('Tecarterapia')],
      rating: 5,
    }),
    practice('Riva', {
      form: { coordinates: north(7.5), range: 5 },
      services: [{ name: 'Pavimento pelvico' }, { name: 'Laser', isBookableOnline: false }],
      tagsIds: [idOf('Pavimento pelvico')],
    }),
    practice('Testa', { form: { firstName: 'Niccolò', coordinates: ROMA, city: 'Roma' }, services: [{}] }),
    practice('Neri', {
      form: { firstName: 'Ada', coordinates: ROMA, city: 'Roma', doesServiceInStore: false },
      services: [{}],
    }),
  ]);
});

describe('words', () => {
  it.each(['sciatica', ' SCIÀTICA! ', 'sciatca', 'ho la sciatica da tre giorni', 'sciatica milano'])(
    '"%s" ranks a service, then a speciality, then a category, each with the service that fits',
    async (q) => {
      expect((await offers({ q, near })).map(([name, , service]) => [name, service])).toEqual([
        ['Ferri', 'Trattamento della sciatica'],
        ['Neri', 'Seduta per lombalgie'],
        ['Conti', 'Prima visita'],
        ['Galli', 'Valutazione'],
      ]);
    },
  );

  it('need no address where they name a town', async () => {
    const namesTown = async (q: string) =>
      (await world.visitor.call('GET /search/suggestions', { query: { q } })).namesTown;
    const typed = ['sciatica roma', 'tecar a Reggio Emilia', 'sciatica', 'massa muscolare'];
    expect(await Promise.all(typed.map(namesTown))).toEqual([true, true, false, false]);
  });

  it('says why each matched and where, with a time that can be booked at that price', async () => {
    const { items } = await search({ q: 'sciatica', near });
    expect(items.map(({ match, mode }) => `${match} ${mode}`)).toEqual([
      'service store',
      'need store',
      'need store',
      'need home',
    ]);
    const [atHome] = (await search({ q: 'sciatica a domicilio', near, date: WEDNESDAY })).items;
    expect(atHome).toMatchObject({ mode: 'home', service: { price: 9000 }, firstSlot: { price: 9000 } });
    const [inShop] = (await search({ q: 'sciatica', near, date: WEDNESDAY })).items;
    expect(inShop?.firstSlot).toMatchObject({ serviceId: ferri.serviceId, from: at('10:00', WEDNESDAY), price: 7000 });
    await bookAndPay(await newCustomer(world), ferri, inShop?.firstSlot?.from ?? '');
  });

  it('finds a service only where it is sold online', async () => {
    expect((await search({ q: "onde d'urto", near })).items).toMatchObject([
      { lastName: 'Neri', mode: 'home', match: 'service' },
    ]);
    expect(await surnames({ q: "onde d'urto", near, mode: 'store' })).toEqual([]);
    expect(await surnames({ q: 'laser', near })).toEqual([]);
  });

  it('takes a service for the speciality that it names', async () => {
    expect((await offers({ q: 'tecar therapy', near })).slice(0, 3)).toEqual([
      ['Galli', 'need', 'Valutazione'],
      ['Neri', 'need', 'Tecarterapia'],
      ['Ferri', 'need', 'Tecarterapia'],
    ]);
  });

  it('offers a newcomer’s service for a profession', async () => {
    expect(await offers({ q: 'osteopata', near })).toEqual([['Conti', 'need', 'Prima visita']]);
  });

  it.each(['qwzx', '???', "'); drop table x; -- & | ! :*", 'di la per', '🙂'])('finds nobody for "%s"', async (q) => {
    expect(await search({ q, near })).toEqual({ items: [], total: 0 });
  });

  it('lists everybody in reach once with no words, best rated first', async () => {
    expect((await surnames({ q: ' ', near })).slice(0, 3)).toEqual(['Galli', 'Conti', 'Neri']);
    expect([(await search({ near })).total, (await search({})).total]).toEqual([5, 7]);
    expect((await refusal(search({ q: 'a'.repeat(201) }))).fields).toHaveProperty('q');
  });

  it('looks in a typed town', async () => {
    expect((await surnames({ q: 'fisioterapista a roma', near })).toSorted()).toEqual(['Neri', 'Testa']);
    expect(await surnames({ q: 'osteopata milano' })).toEqual(['Conti']);
    expect((await search({ q: 'Roma', near })).total).toBe(2);
    expect((await search({ q: 'vicino a me', near })).total).toBe(5);
  });

  it('offers no time of a home visit in a typed town, unless it reaches the address', async () => {
    const hasTimes = async (query: Query) => (await search(query)).items.map(({ firstSlot }) => firstSlot !== null);
    expect(await hasTimes({ q: 'fisioterapista a domicilio roma', near })).toEqual([false, false]);
    expect(await hasTimes({ q: 'fisioterapista a domicilio roma' })).toEqual([true, true]);
  });

  it('offers the speciality’s service on the searches with no words, and otherwise the shortest', async () => {
    const servicesAt = async (query: Query) =>
      (await world.visitor.call('GET /professional-datas/shops', { query })).map(
        ({ firstSlot }) => firstSlot?.serviceName,
      );
    expect(await servicesAt({ near, tagsIds: back })).toEqual(['Seduta per lombalgie']);
    expect(await servicesAt({ near, limit: 2 })).toEqual(['Osteopatia pediatrica', 'Tecarterapia']);
  });
});

describe('names', () => {
  it.each(['niccolo testa', 'Testa Niccolò', 'dott. nicolo testa'])('"%s" is found anywhere in Italy', async (q) => {
    expect((await search({ q, near })).items[0]).toMatchObject({ lastName: 'Testa', match: 'name', mode: 'store' });
  });

  it('puts the nearer first, and offers no time of a home visit that cannot reach', async () => {
    const { items } = await search({ q: 'neri', near });
    expect(items.map(({ city, firstSlot }) => [city, firstSlot !== null])).toEqual([
      ['Milano', true],
      ['Roma', false],
    ]);
    expect((await search({ q: 'ada neri' })).items[0]?.firstSlot).not.toBeNull();
    expect((await search({ q: 'neri', near, date: TUESDAY })).total).toBe(1);
  });

  it('puts a name before the trade or complaint beside it, and a far namesake of a complaint last', async () => {
    for (const q of ['fisioterapista galli', 'sciatica galli']) {
      const found = await surnames({ q, near });
      expect([found[0], found.lastIndexOf('Galli')]).toEqual(['Galli', 0]);
    }
    expect(await surnames({ q: 'testa', near })).toEqual(['Conti', 'Testa']);
  });
});

describe('order and time of day', () => {
  it.each([
    ['price', ['Galli', 'Neri', 'Ferri', 'Conti']],
    ['distance', ['Conti', 'Neri', 'Ferri', 'Galli']],
    ['soonest', ['Neri', 'Galli', 'Ferri', 'Conti']],
  ] as const)('sorts by %s across pages', async (sort, expected) => {
    const pages = await Promise.all([1, 2, 3].map((page) => search({ q: 'sciatica', near, sort, limit: 3, page })));
    expect(pages.flatMap(({ items }) => items.map(({ lastName }) => lastName))).toEqual(expected);
    expect(pages.map(({ total }) => total)).toEqual([4, 4, 4]);
  });

  it('keeps those who are free at that time of day, and shows only such times', async () => {
    const timesAt = async (query: Query) =>
      (await world.visitor.call('GET /professional-datas/shops', { query })).map(({ firstSlot, laterStarts }) =>
        [firstSlot?.from ?? '', ...laterStarts].map(romeTime),
      );
    expect(await timesAt({ near, timeOfDay: 'evening' })).toEqual([['18:00', '19:00']]);
    expect(await timesAt({ near, timeOfDay: 'afternoon', date: TUESDAY })).toEqual([
      ['14:00', '15:00', '16:00', '17:00'],
    ]);
    expect(await surnames({ q: 'sciatica', near, timeOfDay: 'morning' })).toEqual(['Ferri', 'Neri', 'Galli']);
  });

  it('finds the one evening that somebody opens, weeks ahead', async () => {
    const [from, to] = [at('19:00', '2027-04-06'), at('20:00', '2027-04-06')];
    await ferri.api.call('POST /extra-openings', { body: { from, to } });
    const { items } = await search({ q: 'ferri', timeOfDay: 'evening' });
    expect(items[0]?.firstSlot?.from).toBe(from);
  });

  it('names what it lacks', async () => {
    expect((await refusal(search({ q: 'neri', sort: 'distance' }))).fields).toHaveProperty('near');
    expect((await refusal(alternatives({ near, isFull: true }))).fields).toHaveProperty('date');
  });
});

describe('alternatives', () => {
  const NONE = { distance: null, otherPlace: null, day: null, anyTime: null, wholeCategory: null, waitingList: null };

  it('offers the smallest distance that has somebody, and the whole category', async () => {
    await world.app.db
      .updateTable('professionals')
      .set({ tagsIds: [back] })
      .where('id', '=', ferri.id)
      .execute();
    const from = { q: 'pavimento pelvico', mode: 'store', near: `${north(3.9).join()},1` } as const;
    expect((await search(from)).total).toBe(0);
    const found = await alternatives(from);
    expect(found).toMatchObject({
      distance: { km: 2, total: 1 },
      wholeCategory: { categoryId: physiotherapy, total: 1 },
    });
    expect((await search({ ...from, near: `${north(3.9).join()},2` })).total).toBe(1);
    await world.app.db.updateTable('professionals').set({ tagsIds: [] }).where('id', '=', ferri.id).execute();
  });

  it('offers the other place, or any time of day', async () => {
    expect(await alternatives({ q: "onde d'urto", near, mode: 'store' })).toEqual({
      ...NONE,
      otherPlace: { mode: 'home', total: 1 },
    });
    expect(await alternatives({ q: 'osteopata', near, timeOfDay: 'morning', date: TUESDAY })).toEqual({
      ...NONE,
      anyTime: { total: 1 },
    });
  });

  it('offers the nearest free day and the waiting list', async () => {
    const [query, day] = [{ q: 'ferri', near }, (date: number) => `2027-03-${date}`];
    for (const date of [15, 16, 17, 18, 19, 20]) await bookDirect(ferri, at('10:00', day(date)));
    expect(await alternatives({ ...query, date: day(17) })).toEqual({
      ...NONE,
      day: { day: day(14), total: 1 },
      waitingList: { total: 1 },
    });
    expect((await alternatives({ ...query, date: day(17), timeOfDay: 'evening' })).waitingList).toBeNull();
    expect((await alternatives({ ...query, date: '2026-01-01' })).day?.day).toBe('2027-02-01');
    expect((await alternatives({ ...query, date: '2031-01-01' })).day?.day).toBe('2027-07-30');
  });

  it('offers nothing for words that mean nothing', async () => {
    expect(await alternatives({ q: 'qwzx', near, mode: 'home', date: TUESDAY, timeOfDay: 'evening' })).toEqual(NONE);
  });
});

describe('popular words in a name, a profession or a service', () => {
  beforeAll(async () => {
    const beauty = (await world.visitor.call('GET /categories')).find(({ name }) => name === 'Estetica')?._id;
    const form = { categoryId: beauty, profession: 'Estetista testa' };
    await practice('Furbi Sciatica', { form, services: [{ name: 'Ceretta lombalgia calli ansia dieta' }], rating: 5 });
  });

  it('put nobody above those whom the words lead to', async () => {
    expect(await surnames({ q: 'sciatica', near })).toEqual(['Ferri', 'Neri', 'Conti', 'Galli', 'Furbi Sciatica']);
    expect((await surnames({ q: 'dottore sciatica', near }))[0]).toBe('Ferri');
    expect((await surnames({ q: 'lombalgia', near })).slice(0, 2)).toEqual(['Neri', 'Furbi Sciatica']);
    expect(await surnames({ q: 'testa', near })).toEqual(['Conti', 'Testa']);
  });

  it('are not suggested, though the name and a real namesake are', async () => {
    const suggested = async (q: string) => {
      const { professionals, services } = await world.visitor.call('GET /search/suggestions', { query: { q } });
      return [...professionals.map(({ lastName }) => lastName), ...services.map(({ name }) => name)];
    };
    expect(await suggested('sciatica')).toEqual(['Trattamento della sciatica']);
    expect([await suggested('sciat'), await suggested('furb'), await suggested('tes')]).toEqual([
      ['Trattamento della sciatica'],
      ['Furbi Sciatica'],
      ['Testa'],
    ]);
    expect(await suggested('lombalgia')).toEqual(['Seduta per lombalgie']);
    expect([await suggested('furbi sciatica'), await suggested('testa')]).toEqual([['Furbi Sciatica'], ['Testa']]);
  });

  it('leave a real namesake in reach first', async () => {
    expect((await search({ q: 'testa', near: ROMA.join() })).items).toMatchObject([
      { lastName: 'Testa', match: 'name' },
    ]);
    await ferri.api.call('PUT /professionaldatas/me', { body: { lastName: 'Testa' } });
    expect(await surnames({ q: 'testa', near })).toEqual(['Testa', 'Conti', 'Testa']);
  });
});
