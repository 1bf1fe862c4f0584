import { ENDPOINTS, type Route } from '#contract/api.ts';
import { pathOf, uploadForm } from '#contract/client.ts';
import type { Endpoint, Role } from '#contract/endpoint.ts';
import { bookAndPay, bookDirect, of, reread, scan } from './bookings.ts';
import { backofficeScenes, isBackoffice } from './backoffice-scenes.ts';
import { emptyCalendarUrl } from './calendars.ts';
import { BUYER, invoiceVisit, paidAtTill, PROFILE, setUpInvoices } from './invoices.ts';
import { addService, DUOMO, hours, newCustomer, newProfessional, PASSWORD } from './people.ts';
import { accepts, type Fields, sampleOf } from './samples.ts';
import { at, later, TUESDAY } from './times.ts';
import type { World } from './world.ts';

/** Markup, quotes, line breaks, a leading `=`, and what templates, mail and calendars give a meaning to. */
export const AWKWARD = `=1+1 <img src=x data-injected> "a" 'b' &amp; ;,\\ {name} $&\r\nBcc: b@example.com\nEND:VEVENT`;
/** The part of it that no reader of lines changes. */
export const AWKWARD_START = AWKWARD.split('\r')[0]!;

const NOW = at('08:00', '2027-02-01');
const PDF = new File(['%PDF-1.4\n%%EOF\n'], `${AWKWARD}.pdf`);
const CSV = new File([`Nome;Note\n"${AWKWARD.replaceAll('"', '""')}";=1+1\n`], 'clienti.csv');

export interface Request {
  token?: string;
  params: Fields;
  query: Fields;
  body?: unknown;
  file?: File;
  headers?: Record<string, string>;
}

export const endpointOf = (route: Route): Endpoint => ENDPOINTS[route];

export function rolesOf(route: Route): Role[] {
  const { access } = endpointOf(route);
  return typeof access === 'string' ? ['professional'] : [...access];
}

/** The fields of a body that take whatever is typed, up to a length. */
function freeTextOf(route: Route) {
  const { body } = endpointOf(route);
  const { all } = sampleOf(body, { url: 'https://calendar.example/' });
  const takes = (key: string, text: string) => accepts(body!, { ...all, [key]: text }, [key]);
  // A password takes any character too, and is never shown.
  // An admin's reason goes no further than the audit log, unless it decides a case.
  const isShown = (key: string) =>
    key !== 'password' && (key !== 'reason' || !isBackoffice(route) || route.endsWith('decision'));
  return Object.keys(all).filter((key) => isShown(key) && takes(key, AWKWARD) && !takes(key, 'a'.repeat(50_000)));
}

export function send(url: string, route: Route, { token, params, query, body, file, headers }: Request) {
  const search = Object.entries(query).flatMap(([key, value]) => [value].flat().map((each) => [key, String(each)]));
  const texts = Object.fromEntries(Object.entries(params).map(([key, value]) => [key, String(value).toWellFormed()]));
  const { upload } = endpointOf(route);
  return fetch(`${url}${pathOf(route, texts)}?${new URLSearchParams(search).toString()}`, {
    method: route.split(' ')[0],
    headers: { authorization: `Bearer ${token}`, ...(!upload && { 'content-type': 'application/json' }), ...headers },
    body: upload ? uploadForm(file ?? (route.includes('import') ? CSV : PDF), body as object) : JSON.stringify(body),
  });
}

/** A customer and a professional with awkward names, and for any endpoint a request that reaches their real things. */
export async function setStage(world: World, notes = AWKWARD) {
  await world.setClock(NOW);
  const names = { firstName: AWKWARD, lastName: AWKWARD };
  const customer = await newCustomer(world, names);
  const professional = await newProfessional(world, {
    form: { ...names, profession: AWKWARD, startinAddress: AWKWARD },
    schedule: { days: hours('09:00', '19:00') },
    service: { name: notes, description: notes },
  });
  const { api, categoryId, serviceId } = professional;
  const { commissionId } = await api.call('GET /services/:id', { params: { id: serviceId } });

  let day = 0;
  const freeStart = () => later(at('10:00'), day++ * 24 * 60);
  const freePeriod = (from = freeStart()) => ({ from, to: later(from, 60) });
  const booked = () => bookAndPay(customer, professional, freeStart(), { additionalInfo: notes });
  const options = () => ({ movingOptions: [1, 2, 3].map(() => ({ from: freeStart() })) });

  /** The clock is back where it was afterwards. */
  async function atTheVisit(act: (visit: Awaited<ReturnType<typeof booked>>) => Promise<unknown>) {
    const visit = await booked();
    await world.setClock(visit.to);
    await act(visit);
    await world.setClock(NOW);
    return visit;
  }
  let pastVisits = 0;
  /** It ended in the days before the stage's clock. */
  async function over() {
    const turn = pastVisits++;
    await world.setClock(at('08:00', '2027-01-25'));
    const from = later(at('09:00', '2027-01-26'), (turn % 5) * 120 + Math.floor(turn / 5) * 24 * 60);
    const visit = await bookAndPay(customer, professional, from, { additionalInfo: notes });
    await world.setClock(NOW);
    return visit;
  }
  const performed = () => atTheVisit((visit) => scan(professional, visit));
  async function askedToMove() {
    return customer.api.call('POST /reservations/:id/moveRequest', of(await booked()));
  }
  async function reviewed() {
    const { performedServiceId } = await performed();
    return customer.api.call('POST /reviews', { body: { performedServiceId, rating: 5, review: AWKWARD } });
  }
  const direct = () => bookDirect(professional, freeStart());
  const deposit = async () =>
    api.call('POST /reservations/:id/payments', { ...of(await direct()), body: { method: 'cash', amount: 2000 } });
  async function toGiveBack() {
    const bill = await deposit();
    return api.call('POST /reservations/:id/cancellation', { ...of(bill), body: {} });
  }
  async function toInvoice() {
    await setUpInvoices(professional);
    return (await deposit())._id;
  }
  /** Not health care, so it has an XML. */
  async function forSdi() {
    await setUpInvoices(professional);
    const service = await addService(professional, { name: notes, isHealthCare: false });
    const sale = await paidAtTill(professional, freeStart(), { serviceId: service._id });
    return { id: (await invoiceVisit(professional, sale))._id };
  }
  const strangersVisit = async () => bookAndPay(await newCustomer(world, names), professional, freeStart());
  const aClient = async () => of(await api.call('POST /clients', { body: { name: `Prova ${day++}` } }));
  const anotherClient = async () => ({
    clientId: (await api.call('POST /clients', { body: { name: `Prova ${day++}` } }))._id,
  });
  const first = await performed();
  /** A package, and a booking that could draw on it. */
  async function sold() {
    const { _id: id, clientId } = await bookDirect(professional, freeStart());
    const body = { serviceId, sessions: 10, price: 48_000, method: 'cash', amount: 20_000 } as const;
    const { _id } = await api.call('POST /clients/:id/packages', { params: { id: clientId! }, body });
    return { id, packageId: _id };
  }

  const backoffice = backofficeScenes(world, { customer, professional, name: AWKWARD, booked, over, atTheVisit });

  /** What an id in a path means, by the word before it. */
  const ID_AFTER: Record<string, () => string | Promise<string>> = {
    professional: () => professional.id,
    'professional-datas': () => professional.id,
    schedulations: () => professional.id,
    professionaldatas: () => professional.userId,
    users: () => professional.userId,
    categories: () => categoryId,
    reservations: async () => (await booked())._id,
    'performed-services': async () => (await booked()).performedServiceId,
    performedservice: () => first.performedServiceId,
    services: async () => (await addService(professional))._id,
    blocks: async () => (await api.call('POST /reservations/:id/block', of(await strangersVisit())))._id,
    cases: async () => {
      const visit = await atTheVisit((each) =>
        customer.api.call('POST /reservations/:id/absenceReport', { ...of(each), body: { text: 'Prova' } }),
      );
      return (await reread(customer, visit)).cases![0]!._id;
    },
    packages: async () => (await sold()).packageId,
    'billing-details': () => Promise.resolve(customer.userId),
    relatives: async () =>
      (await customer.api.call('POST /relatives', { body: { firstName: 'Prova', lastName: `N${day++}` } }))._id,
    bills: async () => (await toGiveBack())._id,
    invoicing: toInvoice,
    'commission-invoices': async () => (await backoffice.commissionInvoice()).id,
    invoices: async () => (await invoiceVisit(professional, { _id: await toInvoice() }))._id,
    'till-payments': async () => (await deposit()).payments[0]!._id,
    reviews: async () => (await reviewed())._id,
    clients: async () => (await api.call('POST /clients', { body: { name: `Prova ${day++}` } }))._id,
    'visit-notes': async () =>
      (await api.call('POST /clients/:id/visit-notes', { ...(await aClient()), body: { text: 'Prova' } }))._id,
    attachments: async () => (await api.call('POST /clients/:id/attachments', { ...(await aClient()), file: PDF }))._id,
    certifications: async () =>
      (await api.call('POST /certifications', { file: PDF, body: { name: 'Prova', description: 'Prova' } }))._id,
    'busy-calendars': async () => (await api.call('POST /busy-calendars', { body: { url: known.url } }))._id,
    clashes: () => first._id,
    'calendar-feeds': async () => (await api.call('POST /users/me/calendar-feed')).url!.split('/').at(-2)!,
  };

  /** What some endpoints need beyond their schema in order to succeed. */
  const SCENES: Partial<Record<Route, (role: Role) => Fields | Promise<Fields>>> = {
    ...backoffice.scenes,
    'POST /auth/register/professional': () => ({ fiscalCode: 'RSSMRA80A01F205X' }),
    'PUT /professionaldatas/me': () => ({ coordinates: DUOMO }),
    'PUT /professionaldatas/me/registration': () => ({ area: 'Milano', number: '1234' }),
    'PUT /users/me/password': () => ({ oldPassword: PASSWORD }),
    'POST /reservations': () => ({ from: freeStart(), coordinates: DUOMO }),
    'POST /reservations/direct': () => ({ from: freeStart(), clientName: AWKWARD }),
    'PUT /desk-changes/:id': () => ({ route: 'POST /clients', body: { name: `Prova ${day++}` }, seen: {} }),
    'PUT /reservations/:id/direct': async () => ({ id: (await direct())._id }),
    'POST /reservations/:id/payments': async () => ({ id: (await direct())._id }),
    'PUT /seller-data': () => ({ fiscalCode: PROFILE.fiscalCode, billingAddress: PROFILE.billingAddress }),
    'PUT /billing-profile': () => PROFILE,
    'PUT /sistema-ts/credentials': () => ({ username: PROFILE.fiscalCode, pincode: '1234567890' }),
    'POST /invoices': async () => ({ reservationId: await toInvoice(), ...BUYER }),
    'PUT /sdi-uploads': async () => ({ invoiceIds: [(await forSdi()).id] }),
    'GET /accountant/xml.zip': forSdi,
    'GET /invoices/:id/xml': forSdi,
    'GET /invoices/:id/pdf': forSdi,
    async 'PUT /invoices/:id/sticker'() {
      await setUpInvoices(professional);
      const service = await addService(professional, { price: 9000, isHealthCare: true });
      const sale = await paidAtTill(professional, freeStart(), { serviceId: service._id });
      return { id: (await invoiceVisit(professional, sale))._id };
    },
    'POST /invoice-batch': async () => ({ saleIds: [await toInvoice()] }),
    'POST /invoices/:id/correction': () => BUYER,
    'POST /packages/:id/payments': async () => {
      const params = { id: (await direct()).clientId! };
      return {
        id: (await api.call('POST /clients/:id/packages', { params, body: { serviceId, sessions: 5, price: 9000 } }))
          ._id,
      };
    },
    'POST /reservations/:id/cancellation': (role) => ({ cancellationReason: role === 'user' ? 'other' : AWKWARD }),
    'POST /reservations/:id/setMoveOptions': async () => ({ id: (await askedToMove())._id, ...options() }),
    'POST /reservations/:id/moveRefusal': async () => ({ id: (await askedToMove())._id }),
    'POST /reservations/:id/moveProposal': options,
    'POST /reservations/:id/noShowContest': async () => ({
      id: (await atTheVisit((visit) => api.call('POST /reservations/:id/noShow', of(visit))))._id,
    }),
    'DELETE /reservations/:id/noShow': async () => ({
      id: (await atTheVisit((visit) => api.call('POST /reservations/:id/noShow', of(visit))))._id,
    }),
    'POST /reservations/:id/absenceReport': async () => ({ id: (await over())._id }),
    'POST /reservations/:id/block': async () => ({ id: (await strangersVisit())._id }),
    'PUT /clients/:id/pay-at-shop': () => ({ id: first.clientId }),
    'POST /clients/:id/block': async () => ({ id: (await strangersVisit()).clientId }),
    'PUT /relatives/:id': () => ({ lastName: `N${day++}` }),
    'PUT /billing-details/:id': () => BUYER,
    'POST /clients/:id/distinction': anotherClient,
    'POST /clients/:id/merge': anotherClient,
    async 'POST /clients/:id/separation'() {
      const params = { id: (await strangersVisit()).clientId! };
      await api.call('POST /clients/:id/merge', { params, body: await anotherClient() });
      return params;
    },
    'POST /reviews': async () => ({ performedServiceId: (await performed()).performedServiceId }),
    'PUT /clients/:id/mail': () => ({ isOn: false }),
    'POST /clients': () => ({ phoneNumber: '333 7654321', birthDate: '12/03/1980' }),
    'PUT /clients/:id': () => ({ phoneNumber: '333 7654322', birthDate: '12/03/1980' }),
    'POST /clients/:id/packages': () => ({ method: 'cash' }),
    'POST /packages/:id/refund': () => ({ method: 'cash', expectedRemaining: 10 }),
    'PUT /reservations/:id/package': sold,
    'POST /time-off': () => freePeriod(),
    'POST /time-off/closure': async () => {
      const { from, to } = await booked();
      const { version } = await api.call('GET /time-off/plan', { query: { from, to } });
      return { from, to, version, decision: 'refund' };
    },
    'POST /extra-openings': () => freePeriod(),
    'POST /scanner': async () => ({ code: (await api.call('POST /pairing-codes')).code }),
  };

  async function tokenFor(route: Route, role: Role) {
    if (isBackoffice(route)) return (await backoffice.admin()).token;
    if (endpointOf(route).access !== 'pairedPhone') return (role === 'user' ? customer : professional).token;
    const { code } = await api.call('POST /pairing-codes');
    return (await world.visitor.call('POST /scanner', { body: { code, name: 'Prova' } })).token;
  }

  const known = {
    serviceId,
    categoryId,
    commissionId,
    professionalId: professional.id,
    password: PASSWORD,
    repeatPassword: PASSWORD,
    url: await emptyCalendarUrl(),
    to: at('12:00'),
    period: TUESDAY.slice(0, 7),
    year: TUESDAY.slice(0, 4),
  };

  /** `request` holds the least that the endpoint needs, `all` a value for its every field, and `scene` what must not change. */
  async function prepare(route: Route, role: Role) {
    const endpoint = endpointOf(route);
    const { id, authorization, ...scene } = (await SCENES[route]?.(role)) ?? {};
    const [params, query, body] = [
      sampleOf(endpoint.params, known),
      sampleOf(endpoint.query, known),
      sampleOf(endpoint.body, known),
    ];
    for (const [, word = '', name = ''] of route.matchAll(/([\w-]+)\/:(id|key|\w+Id)\b/g)) {
      params.all[name] = id ?? (await ID_AFTER[word]?.()) ?? 'a'.repeat(24);
    }
    const request: Request = {
      token: await tokenFor(route, role),
      params: params.all,
      query: query.least,
      body: endpoint.body && { ...body.least, ...scene },
      ...(typeof authorization === 'string' && { headers: { authorization } }),
    };
    return { request, scene, all: { params: params.all, query: query.all, body: { ...body.all, ...scene } } };
  }

  return { customer, professional, first, prepare };
}

export type Stage = Awaited<ReturnType<typeof setStage>>;

/** Writes the awkward text into every free text field of every endpoint. Answers how many fields there are. */
export async function fillEveryTextField(world: World, stage: Stage) {
  let filled = 0;
  for (const route of Object.keys(ENDPOINTS) as Route[]) {
    // Only a server in this process can be given an admin.
    const fields = isBackoffice(route) && !world.app ? [] : freeTextOf(route);
    for (const role of fields.length > 0 ? rolesOf(route) : []) {
      const { request, scene } = await stage.prepare(route, role);
      // Lets the scene's mail leave before this request outdates it.
      await world.setClock(NOW);
      const body = {
        ...(request.body as Fields),
        ...Object.fromEntries(fields.map((key) => [key, AWKWARD])),
        ...scene,
      };
      const answer = await send(world.url, route, { ...request, body });
      if (!answer.ok) throw new Error(`${route} needs a scene in which it succeeds: ${await answer.text()}`);
    }
    filled += fields.length;
  }
  return filled;
}
