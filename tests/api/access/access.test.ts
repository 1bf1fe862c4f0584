import { beforeAll, expect, it } from 'vitest';
import { ENDPOINTS, type Route } from '#contract/api.ts';
import { pathOf } from '#contract/client.ts';
import { newAdmin } from '#tests/support/admins.ts';
import { isBackoffice } from '#tests/support/backoffice-scenes.ts';
import { newCustomer, registerProfessional } from '#tests/support/people.ts';
import { at, TUESDAY } from '#tests/support/times.ts';
import { START, useWorld } from '#tests/support/world.ts';
import { makeOwners, SECRET, type Thing } from './owners.ts';
import { type Audience, STATED_ACCESS } from './stated-access.ts';

const world = useWorld();
let owners: Awaited<ReturnType<typeof makeOwners>>;
let strangers: Awaited<ReturnType<typeof makeStrangers>>;

const makeStrangers = async () => ({
  visitor: '',
  customer: (await newCustomer(world)).token,
  professional: (await registerProfessional(world)).token,
  admin: (await newAdmin(world)).token,
});

beforeAll(async () => {
  await world.setClock(START);
  owners = await makeOwners(world);
  strangers = await makeStrangers();
});

const EXPECTED: Record<Audience, Record<keyof typeof strangers, string>> = {
  anyone: { visitor: 'let in', customer: 'let in', professional: 'let in', admin: 'let in' },
  accounts: { visitor: 'no login', customer: 'let in', professional: 'let in', admin: 'no login' },
  customers: { visitor: 'no login', customer: 'let in', professional: 'wrong role', admin: 'no login' },
  professionals: { visitor: 'no login', customer: 'wrong role', professional: 'let in', admin: 'no login' },
  phones: { visitor: 'no login', customer: 'no login', professional: 'no login', admin: 'no login' },
  admins: { visitor: 'no login', customer: 'no login', professional: 'no login', admin: 'let in' },
};
const OUTCOMES: Record<string, string> = {
  loginRequired: 'no login',
  phoneNotPaired: 'no login',
  wrongRole: 'wrong role',
};

/** One request that is valid wherever it names something, since unknown fields are ignored. */
async function ask(route: Route, token: string, thing?: Thing) {
  const id = (thing && owners.things[thing]?._id) ?? '0'.repeat(24);
  const [method = ''] = route.split(' ');
  const from = at('12:00');
  const query = new URLSearchParams({
    from: START,
    to: at('23:00'),
    firstDay: TUESDAY,
    lastDay: TUESDAY,
    period: '2027-02',
    ...(route.endsWith('/merge') && { clientId: id }),
  });
  const words = { text: 'Prova', reply: 'Prova', review: 'Prova', clientName: 'Prova', name: 'Prova' };
  const body = {
    ...words,
    from,
    movingOptions: [],
    performedStatus: 'performed',
    performedServiceId: id,
    ...(route === 'POST /invoices' && { reservationId: id }),
    ...(route.endsWith('/sticker') && { number: null }),
    ...(/merge|distinction/.test(route) && { clientId: id }),
    ...(route.includes('/relatives') && { firstName: 'Prova', lastName: 'Prova' }),
    serviceId: route.endsWith('/packages') ? owners.things.service._id : id,
    packageId: route.endsWith('/package') ? id : undefined,
    sessions: 1,
    isAllowed: true,
    isOn: false,
    mode: 'store',
    rating: 5,
    price: 6000,
    method: 'cash',
    amount: 100,
  };
  const path = pathOf(route, { id, userId: id, key: id, role: 'user', day: '09-02-2027', month: '02-2027' });
  const response = await fetch(`${world.url}${path}?${query}`, {
    method,
    headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) },
    ...(method !== 'GET' && { body: JSON.stringify(body) }),
  });
  const isEndless = response.headers.get('content-type')?.startsWith('text/event-stream');
  const text = isEndless ? ((await response.body?.cancel()) ?? '') : await response.text();

  expect(response.status, text).toBeLessThan(500);
  const code = response.ok ? '' : (JSON.parse(text) as { code: string }).code;
  return { text, outcome: OUTCOMES[code] ?? (thing && response.status === 404 ? 'not found' : 'let in') };
}

it('states the access of every endpoint, and OpenAPI describes all but the backoffice', async () => {
  expect(Object.keys(STATED_ACCESS).toSorted()).toEqual(Object.keys(ENDPOINTS).toSorted());
  const { openapi, paths } = await (await fetch(`${world.url}/api/openapi.json`)).json();
  const described = Object.entries<object>(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map(
      (method) => `${method.toUpperCase()} ${path.slice('/api'.length).replaceAll(/\{(\w+)}/g, ':$1')}`,
    ),
  );
  expect(openapi).toMatch(/^3\.1\./);
  expect(described.toSorted()).toEqual(
    Object.keys(ENDPOINTS)
      .filter((route) => !isBackoffice(route))
      .toSorted(),
  );
});

// The owner's own call comes last in each test, so what deletes a thing comes last of all.
const ROUTES = (Object.keys(STATED_ACCESS) as Route[]).toSorted(
  (a, b) => Number(a.startsWith('DELETE')) - Number(b.startsWith('DELETE')),
);

it('lets a paired phone into no call that needs a login', async () => {
  for (const route of ROUTES) {
    const [audience] = [STATED_ACCESS[route]].flat();
    if (audience !== 'anyone' && audience !== 'phones')
      expect((await ask(route, owners.phoneToken)).outcome, route).toBe('no login');
  }
});

it.each(ROUTES)('%s', async (route) => {
  const [audience, thing] = [STATED_ACCESS[route]].flat() as [Audience, Thing?];
  // A change's id is one that its sender makes up.
  const namesSomething = route.includes('/:') && route !== 'PUT /desk-changes/:id';
  expect(
    thing !== undefined || ['anyone', 'admins'].includes(audience) || !namesSomething,
    'says whose id it takes',
  ).toBe(true);

  for (const who of ['visitor', 'customer', 'professional', 'admin'] as const) {
    const { outcome, text } = await ask(route, strangers[who], thing);
    const expected = EXPECTED[audience][who];
    expect(outcome, who).toBe(thing && expected === 'let in' ? 'not found' : expected);
    if (who === 'admin' && audience === 'admins') continue;
    for (const secret of [SECRET, owners.things.reservation._id, owners.customer.email, owners.professional.email]) {
      expect(text, who).not.toContain(secret);
    }
  }
  if (/^DELETE .*\/(session|users\/me)$/.test(route)) strangers = await makeStrangers();
  if (!thing) return;
  const owner = audience === 'customers' ? owners.customer : owners.professional;
  expect((await ask(route, owner.token, thing)).outcome, 'the owner').toBe('let in');
});
