import { XMLParser } from 'fast-xml-parser';
import { sql } from 'kysely';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { homeHead } from '#server/features/marketplace/pages/head.ts';
import { robotsOf } from '#server/features/marketplace/pages/robots.ts';
import { bookAndPay, scan } from '#tests/support/bookings.ts';
import { plainPicture } from '#tests/support/files.ts';
import {
  addService,
  hours,
  newCustomer,
  newProfessional,
  type Professional,
  registerProfessional,
} from '#tests/support/people.ts';
import { IS_THOROUGH } from '#tests/support/thorough.ts';
import { at } from '#tests/support/times.ts';
import { useWorld } from '#tests/support/world.ts';

const world = useWorld();

async function open(path: string) {
  const answer = await fetch(new URL(path, world.url), { redirect: 'manual' });
  const { status, headers } = answer;
  return { status, headers, to: headers.get('location'), text: await answer.text() };
}

const pathOf = async ({ api }: Pick<Professional, 'api'>) =>
  (await api.call('GET /professionaldatas/me')).pageUrl.replace(world.url, '');
const all = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, found]) => found!);
const dataIn = (text: string) => JSON.parse(all(text, /ld\+json">(.*?)<\/script>/gs)[0]!)['@graph'];
const pictureIn = (text: string) => all(text, /"og:image" content="(.*?)"/g)[0]!;

/** Every page that the sitemap names, through its parts if it has any. */
async function mapped(path = '/sitemap.xml'): Promise<string[]> {
  const parser = new XMLParser({ isArray: (name) => name === 'url' || name === 'sitemap' });
  const { urlset, sitemapindex } = parser.parse((await open(path)).text);
  const paths = (entries: { loc: string }[] = []) => entries.map(({ loc }) => loc.replace(world.url, ''));
  return sitemapindex ? (await Promise.all(paths(sitemapindex.sitemap).map(mapped))).flat() : paths(urlset.url);
}

test('a professional has a page that books, keeps text as text, hides a home and outlives a rename', async () => {
  const description = '</script><img src=x> $& "ciao"';
  const home = { startinAddress: 'Via Segreta 7, Milano', coordinates: [9.18765, 45.46789] as [number, number] };
  const form = { firstName: 'Niccolò', lastName: 'D’Angelo', description, ...home, doesServiceInStore: false };
  const professional = await newProfessional(world, { form });
  const { api, id, serviceId } = professional;
  await addService(professional, { name: 'Riservato', isBookableOnline: false });
  const customer = await newCustomer(world, { firstName: 'Ermenegilda' });
  const visit = await bookAndPay(customer, professional, at('10:00'), {
    mode: 'home',
    address: 'Via Torino 1',
    coordinates: home.coordinates,
  });
  await world.setClock(at('10:05'));
  await scan(professional, visit);
  const { performedServiceId } = visit;
  await customer.api.call('POST /reviews', { body: { performedServiceId, rating: 4, review: 'Molto attento' } });

  const path = await pathOf(professional);
  expect(path).toMatch(/^\/professionista\/niccolo-dangelo-fisioterapista-[\da-f]{12}$/);
  const { pageUrl } = await world.visitor.call('GET /professional-datas/:id', { params: { id } });
  expect(pageUrl).toBe(world.url + path);
  const { status, headers, text } = await open(path);
  expect([status, headers.get('x-robots-tag')]).toEqual([200, 'noindex']);
  expect(text).toContain('<title>Niccolò D’Angelo, Fisioterapista a Milano · Premura</title>');
  expect(text).toContain(`<link rel="canonical" href="${world.url}${path}"`);
  expect(text).toContain(`href="/#/reservation/book/${id}/${serviceId}"`);
  expect(text).toContain('Molto attento');
  const [practice, trail] = dataIn(text);
  expect(practice).toMatchObject({
    description,
    aggregateRating: { ratingValue: 4 },
    makesOffer: [{ price: '60.00' }],
  });
  const town = await open(trail.itemListElement[2].item);
  expect(town.text).toContain(`href="/#/reservation/book/${id}/${serviceId}"`);
  for (const shown of [text, town.text])
    expect(shown).not.toMatch(/<img src=x|Segreta|9\.187|45\.467|Riservato|Ermenegilda|RSSMRA|@example/);
  expect((await open(`${path}?lang=en`)).text).toContain('Book online, from €60.00.');
  for (const file of all(text, /"(\/pagine\/.*?)"/g)) expect((await open(file)).status).toBe(200);

  await api.call('PUT /services/:id', {
    params: { id: serviceId },
    body: { name: 'Seduta "a, b" 2', homePrice: 7300 },
  });
  expect((await open(trail.itemListElement[2].item)).text).toMatch(/Seduta &#34;a, b&#34; 2<.*73,00/s);

  const photo = new File([new Uint8Array(await plainPicture(30, 60).png().toBuffer())], 'foto.png');
  await api.call('POST /uploads', {
    file: photo,
    body: { linkedEntity: { linkedEntityType: 'professionalProfilePic' } },
  });
  await api.call('PUT /professionaldatas/me', { body: { lastName: 'Wałęsa 李 🌿' } });
  const renamed = await pathOf(professional);
  for (const old of [path, `${renamed}/`, `${renamed}).`, `/professionista/${path.slice(-12).toUpperCase()}`])
    expect(await open(`${old}?lang=en`)).toMatchObject({ status: 301, to: `${renamed}?lang=en` });
  expect((await open(trail.itemListElement[2].item)).text).toContain(`href="${renamed}"`);
  const picture = pictureIn((await open(renamed)).text);
  expect(picture).not.toBe(pictureIn(text));
  const drawn = await (await fetch(picture)).bytes();
  expect(await sharp(drawn).metadata()).toMatchObject({ format: 'jpeg', width: 1200, height: 630 });
  expect(drawn.length).toBeLessThan(300_000);

  expect(await mapped()).toEqual(expect.arrayContaining(['/', renamed, '/professionisti/fisioterapia/milano']));
  await world.app.db.updateTable('professionals').set({ isActive: false }).where('id', '=', id).execute();
  for (const gone of [path, renamed, picture]) expect((await open(gone)).status).toBe(404);
  expect(await mapped()).not.toContain(renamed);
});

test('one who takes no cards is booked only by their own link, whose key no summary or cache gets', async () => {
  const professional = await registerProfessional(world);
  const { api, id } = professional;
  await api.call('PUT /schedulations/:id', { params: { id }, body: { days: hours('09:00', '13:00') } });
  const service = await addService(professional);
  const { url } = await api.call('PUT /own-link', { body: { allowsPayAtShop: true } });
  const [path, key] = [await pathOf(professional), url.slice(-12)];
  expect(url).toBe(`${world.url}${path}?invito=${key}`);

  const invited = await open(url);
  expect(invited.text).toContain(`href="/#/reservation/book/${id}/${service._id}?invito=${key}"`);
  expect(invited.headers.get('cache-control')).toBe('private, no-store');
  expect(/<head>.*<\/head>/s.exec(invited.text)![0]).not.toContain(key);
  for (const query of ['', '?invito=000000000000']) {
    const { status, text } = await open(path + query);
    expect([status, text.includes('/reservation/book/'), text.includes(key)]).toEqual([200, false, false]);
  }
  expect(await mapped()).not.toContain(path);

  await api.call('DELETE /users/me');
  expect((await open(url)).status).toBe(410);
});

/** As an upgrade leaves them, with no town. */
async function addMany(count: number, category: string, city: string, [lng, lat]: number[]) {
  await sql`
    with people as (
      insert into users (id, role, email, password_hash, first_name, last_name, created_at)
      select left(md5(random()::text), 24), 'professional', gen_random_uuid(), '', 'Prova', 'Numero', now()
      from generate_series(1, ${count}::integer) returning id)
    insert into professionals (id, user_id, category_id, profession, address, city, lng, lat, located_at, payments_enabled, from_price, days)
    select id, id, (select id from categories where name = ${category}), 'Prova', '', ${city}, ${lng}, ${lat}, now(), true, 6000,
      ${JSON.stringify(hours('09:00', '13:00'))}::jsonb from people`.execute(world.app.db);
}

test('a town’s page is paged, stands apart from its namesake’s and outlives a category’s name', async () => {
  await addMany(13, 'Massaggi', 'Castro', [18.43, 40.01]);
  await addMany(1, 'Massaggi', 'Castro', [10.07, 45.8]);
  await world.catchUp();
  const people = async (path: string) => all((await open(path)).text, /href="(\/professionista\/.*?)"/g);
  const path = '/professionisti/massaggi/castro-le';
  const pages = [
    await people(path),
    await people(`${path}?pagina=2`),
    await people('/professionisti/massaggi/castro-bg'),
  ];
  expect([pages.map(({ length }) => length), new Set(pages.flat()).size]).toEqual([[12, 1, 1], 14]);
  expect((await open('/professionisti')).text).toContain('href="/professionisti/massaggi"');
  expect((await open('/professionisti/massaggi')).text).toContain(`href="${path}"`);

  const missing = ['?pagina=3', '?pagina=0', '?pagina=x', '/altro', 'x'].map((rest) => path + rest);
  for (const each of [...missing, '/professionisti/massaggi/aosta', '/professionista/%00']) {
    const { status, text } = await open(each);
    expect([status, text.includes('<h1>')], each).toEqual([404, true]);
  }

  await world.app.db.updateTable('categories').set({ name: 'Massoterapia' }).where('name', '=', 'Massaggi').execute();
  for (const old of [path, '/professionisti/Massage/Castro%20(LE)', '/professionisti/massoterapia/castro'])
    expect(await open(old)).toMatchObject({ status: 301, to: '/professionisti/massoterapia/castro-le' });
});

test.runIf(IS_THOROUGH)('a large sitemap is an index, whose parts name everybody once', async () => {
  const before = await mapped();
  await addMany(1001, 'Nutrizione', 'Roma', [12.5, 41.9]);
  await world.catchUp();
  expect((await open('/sitemap.xml')).text).toContain('<sitemapindex');
  const after = await mapped();
  expect(after).toEqual(expect.arrayContaining([...before, '/professionisti/nutrizione/roma']));
  expect(after).toHaveLength(before.length + 1003);
});

test('only a site that takes real money asks to be indexed', async () => {
  const { settings } = world.app;
  const withKey = (secretKey: string) =>
    ({ ...settings, mode: 'live', stripe: { secretKey, webhookSecrets: { platform: '', connect: '' } } }) as const;
  const [rehearsal, live] = [withKey('rk_test_none'), withKey('sk_live_none')];
  expect(robotsOf(rehearsal)).toBe(robotsOf(settings));
  expect((await open('/robots.txt')).text).toBe('User-agent: *\nDisallow: /\n');
  expect(robotsOf(live)).toContain(`Sitemap: ${world.url}/sitemap.xml`);
  expect([settings, rehearsal, live].map((each) => homeHead(each).includes('noindex'))).toEqual([true, true, false]);
  expect(pictureIn(homeHead(live))).toContain(`${world.url}/anteprima.jpg?v=`);
});

test('an unknown address answers a person with a page, and a program with JSON', async () => {
  const typeOf = async (path: string, accept: string) => {
    const { status, headers } = await fetch(world.url + path, { headers: { accept } });
    return `${status} ${headers.get('content-type')?.split(';')[0]}`;
  };
  expect([
    await typeOf('/prenota', 'text/html,*/*'),
    await typeOf('/prenota', '*/*'),
    await typeOf('/api/prenota', 'text/html,*/*'),
  ]).toEqual(['404 text/html', '404 application/json', '404 application/json']);
});
