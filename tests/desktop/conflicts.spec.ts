import type { BodyOf } from '#contract/client.ts';
import type { Choice } from '#contract/desktop/conflicts.ts';
import type { Validation } from '#contract/endpoints/visits.ts';
import * as pages from '#domain/pages.ts';
import { bookAndPay, bookDirect, of } from '#tests/support/bookings.ts';
import { addService, type Professional } from '#tests/support/people.ts';
import { at, romeTime, WEDNESDAY } from '#tests/support/times.ts';
import { expect, test as base } from './practice.ts';
import type { Computer } from './rig/fixtures.ts';
import { apiOf } from './support/window-api.ts';

/** `here` is the professional at this computer, and `there` at another. */
const test = base.extend<{ desk: Awaited<ReturnType<typeof openDesk>> }>({
  desk: async ({ computer, people }, use) => use(await openDesk(computer, people.professional)),
});

async function openDesk(computer: Computer, there: Professional) {
  await computer.start();
  const page = await computer.logIn(there.email);
  const sync = () => page.evaluate(() => premura!.call('syncNow'));
  const outbox = async () => (await computer.status()).outbox;
  const card = (title: string) => page.getByRole('article', { name: title });
  return {
    page,
    there,
    here: { ...there, api: apiOf(page) },
    card,
    async cut() {
      await sync();
      computer.wire.set('down');
      await sync();
    },
    async reconnect(conflicts: number) {
      computer.wire.set('up');
      await sync();
      await page.evaluate((path) => (location.hash = path), pages.conflicts);
      await expect(page.getByRole('article')).toHaveCount(conflicts);
    },
    choose: async (title: string, name: string | RegExp) => {
      const before = await card(title).innerText();
      await card(title).getByRole('button', { name }).click();
      await expect.poll(() => card(title).allInnerTexts()).not.toContain(before);
    },
    async finish() {
      await expect(page.getByText('Niente da risolvere')).toBeVisible();
      computer.wire.set('up');
      await sync();
      await expect.poll(outbox).toMatchObject({ waiting: 0, conflicts: 0 });
    },
  };
}

const markDone = ({ api }: Professional, id: string, body: Omit<Validation, 'code'>) =>
  api.call('PUT /performed-services/:id', { params: { id }, body: { performedStatus: 'performed', ...body } });
const cancel = ({ api }: Professional, visit: { _id: string }) =>
  api.call('POST /reservations/:id/cancellation', { ...of(visit), body: { cancellationReason: 'Prova' } });
const move = ({ api }: Professional, visit: { _id: string }, from: string) =>
  api.call('PUT /reservations/:id/dates', { ...of(visit), body: { from } });
const addClient = ({ api }: Professional, body: BodyOf<'POST /clients'>) => api.call('POST /clients', { body });

/** As "09 10:00 Anna Rossi confirmed", without what is cancelled. */
async function agendaOf({ api }: Professional) {
  const visits = await api.call('GET /reservations', { query: { limit: 100 } });
  return visits
    .filter(({ state }) => state !== 'cancelled')
    .toSorted((a, b) => a.from.localeCompare(b.from))
    .map(({ from, buyer, state }) => `${from.slice(5, 10)} ${romeTime(from)} ${buyer.firstName} ${state}`);
}

test('times that were taken meanwhile are settled, offline too', async ({ desk, people, server }) => {
  const { page, here, there, card, choose } = desk;
  const gone = await bookDirect(there, at('09:00', WEDNESDAY), { clientName: 'Ugo Annullato' });
  await desk.cut();
  const anna = await bookDirect(here, at('10:00'), { clientName: 'Anna Rossi', clientPhone: '333 1234567' });
  await here.api.call('POST /reservations/:id/payments', { ...of(anna), body: { method: 'cash', amount: 2000 } });
  const lia = await bookDirect(here, at('12:00'), { clientName: 'Lia Ritirata' });
  await here.api.call('POST /reservations/:id/payments', { ...of(lia), body: { method: 'pos', amount: 1500 } });
  await here.api.call('POST /clients/:id/visit-notes', { params: { id: lia.clientId! }, body: { text: 'Spalla' } });
  await bookDirect(here, at('12:00', WEDNESDAY), { clientName: 'Sara Serie', weeks: 4 });
  const { entries } = await here.api.call('GET /agenda', { query: { firstDay: '2027-02-24', lastDay: '2027-02-24' } });
  await move(here, entries[0]!, at('11:00', '2027-02-24'));
  await move(here, gone, at('09:30', WEDNESDAY));
  await here.api.call('POST /time-off', { body: { from: at('09:00', '2027-02-11'), to: at('13:00', '2027-02-11') } });

  await bookAndPay(people.customer, there, at('10:00'));
  for (const from of [at('12:00'), at('12:00', WEDNESDAY), at('12:00', '2027-02-17'), at('10:00', '2027-02-11')])
    await bookDirect(there, from, { clientName: 'Bruno Primo' });
  await cancel(there, gone);
  await server.setClock(at('07:30'));
  await desk.reconnect(5);
  await desk.cut();

  await expect(card('Anna Rossi')).toContainText('Pagato online: tiene il suo orario');
  await card('Anna Rossi').getByRole('button', { name: '10:45' }).dblclick();
  await expect(page.getByText('Ricordati di avvisare Anna Rossi')).toBeVisible();
  await expect(page.getByRole('link', { name: /333 123/ })).toBeVisible();
  await expect(page.getByRole('article')).toHaveCount(4);

  await card('Lia Ritirata').getByRole('button', { name: 'Rinuncia' }).press('Enter');
  await expect(page.getByRole('dialog')).toContainText(/incasso di 15,00\s€ non entra in cassa/);
  await page.getByRole('dialog').getByRole('button', { name: 'Rinuncia' }).click();

  await card('Sara Serie').getByRole('button', { name: 'Salta questa data' }).first().click();
  await choose('Sara Serie', 'Salva la serie');
  await card('Ugo Annullato').getByRole('button', { name: 'Un altro orario' }).click();
  await page.getByLabel('Ora', { exact: true }).selectOption('15:00');
  await expect(page.getByText('Fuori dai tuoi orari')).toBeVisible();
  await page.getByRole('button', { name: 'Salva comunque' }).click();
  await expect(page.getByText('Ricordati di avvisare Ugo Annullato')).toBeInViewport();
  await expect(page.locator(':focus')).toContainText('Ricordati di avvisare');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await choose('Chiusura', 'Chiudi comunque');
  await desk.finish();

  expect(await agendaOf(there)).toEqual([
    '02-09 10:00 Ada confirmed',
    '02-09 10:45 Anna Rossi confirmed',
    '02-09 12:00 Bruno Primo confirmed',
    '02-10 12:00 Bruno Primo confirmed',
    '02-10 15:00 Ugo Annullato confirmed',
    '02-11 10:00 Bruno Primo confirmed',
    '02-17 11:15 Sara Serie confirmed',
    '02-17 12:00 Bruno Primo confirmed',
    '02-24 11:00 Sara Serie confirmed',
    '03-03 12:00 Sara Serie confirmed',
  ]);
  expect((await there.api.call('GET /till', {})).total).toBe(2000);
  const notes = await there.api.call('GET /clients/:id/visit-notes', { params: { id: lia.clientId! } });
  expect(notes).toMatchObject([{ text: 'Spalla' }]);
});

test('money and services that changed meanwhile are settled', async ({ desk, server }) => {
  const { page, here, there, card, choose } = desk;
  const [twice, part, last, other, gone, moved] = [
    await bookDirect(there, at('09:00'), { clientName: 'Dino Doppio' }),
    await bookDirect(there, at('09:30'), { clientName: 'Pia Parziale' }),
    await bookDirect(there, at('10:00'), { clientName: 'Eva Esaurita' }),
    await bookDirect(there, at('10:30'), { clientName: 'Eva Esaurita' }),
    await bookDirect(there, at('11:00'), { clientName: 'Vito Venuto' }),
    await bookDirect(there, at('09:00', WEDNESDAY), { clientName: 'Mara Mossa' }),
  ];
  const { serviceId } = there;
  const sale = { params: { id: last.clientId! }, body: { serviceId, sessions: 2, price: 8000 } };
  const { _id: packageId } = await there.api.call('POST /clients/:id/packages', sale);
  await bookDirect(there, at('12:00', WEDNESDAY), { clientId: last.clientId, packageId });
  const dearer = await addService(there, { name: 'Massaggio', price: 4000, duration: 30 });
  const dropped = await addService(there, { name: 'Linfodrenaggio', duration: 30 });
  await server.setClock(at('12:00'));
  await desk.cut();
  await markDone(here, twice.performedServiceId, { paidWith: 'cash' });
  await markDone(here, part.performedServiceId, { paidWith: 'cash' });
  await markDone(here, last.performedServiceId, { paidWith: 'package', packageId });
  await markDone(here, gone.performedServiceId, { paidWith: 'pos' });
  await move(here, moved, at('09:30', WEDNESDAY));
  await bookDirect(here, at('10:30', WEDNESDAY), { clientName: 'Carlo Caro', serviceId: dearer._id });
  await bookDirect(here, at('11:00', WEDNESDAY), { clientName: 'Rita Rimasta', serviceId: dropped._id });
  await here.api.call('POST /scans', { body: { code: 'ABC234' } }).catch(() => undefined);

  await markDone(there, twice.performedServiceId, { paidWith: 'cash' });
  await markDone(there, part.performedServiceId, { paidWith: 'pos', amount: 1000 });
  await markDone(there, other.performedServiceId, { paidWith: 'package', packageId });
  await cancel(there, gone);
  await move(there, moved, at('11:00', WEDNESDAY));
  await there.api.call('PUT /services/:id', { ...of(dearer), body: { price: 4800 } });
  await there.api.call('DELETE /services/:id', of(dropped));
  await desk.reconnect(8);

  await expect(card('Dino Doppio')).toContainText('lo stesso pagamento, registrato due volte');
  await card('Dino Doppio').getByRole('button').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Rinuncia' }).click();
  await choose('Pia Parziale', /Registra solo/);
  await choose('Eva Esaurita', /Contanti/);
  await choose('Vito Venuto', 'Rimettilo in agenda');
  await choose('Carlo Caro', 'Tieni le condizioni concordate');
  await choose('Rita Rimasta', /Massaggio/);
  await expect(card('Rita Rimasta')).toContainText('L’orario è già occupato');
  await choose('Mara Mossa', 'Applica la tua versione');
  await choose('Rita Rimasta', 'Invia di nuovo');
  await choose('Codice scansionato', 'Ho capito');
  await desk.finish();

  expect((await there.api.call('GET /till', {})).total).toBe(4 * twice.total);
  const visits = await there.api.call('GET /reservations', { query: { limit: 100 } });
  const priceFor = (name: string) => visits.find(({ buyer }) => buyer.firstName === name)?.total;
  expect([priceFor('Carlo Caro'), priceFor('Rita Rimasta')]).toEqual([4000, 4800]);
  expect(await agendaOf(there)).toEqual(
    expect.arrayContaining(['02-09 11:00 Vito Venuto performed', '02-10 09:30 Mara Mossa confirmed']),
  );
});

test('clients and notes that changed meanwhile are settled', async ({ desk }) => {
  const { here, there, choose } = desk;
  const noted = await addClient(there, { name: 'Nora Note', notes: 'Cervicale' });
  const erased = await addClient(there, { name: 'Elio Eliminato', phoneNumber: '333 7654321' });
  const note = await there.api.call('POST /clients/:id/visit-notes', { ...of(noted), body: { text: 'Prima seduta' } });
  await desk.cut();
  const gino = { name: 'Gino Gemello', phoneNumber: '333 1112223' };
  const mine = await addClient(here, { ...gino, email: 'gino@example.com', notes: 'Sportivo' });
  await bookDirect(here, at('09:00'), { clientId: mine._id });
  await here.api.call('PUT /clients/:id', { ...of(noted), body: { notes: 'Allergia al lattice' } });
  await here.api.call('PUT /visit-notes/:id', { ...of(note), body: { text: 'Prima seduta: va meglio' } });
  await bookDirect(here, at('10:00'), { clientId: erased._id });
  await bookDirect(here, at('11:00'), { clientName: 'Olga Omonima' });

  const theirs = await addClient(there, { ...gino, email: 'g.gemello@example.com' });
  await there.api.call('PUT /clients/:id', { ...of(noted), body: { notes: 'Preferisce il mattino' } });
  await there.api.call('DELETE /visit-notes/:id', of(note));
  await there.api.call('DELETE /clients/:id', of(erased));
  const olga = await addClient(there, { name: 'Olga Omonima', phoneNumber: '333 0000001' });
  await addClient(there, { name: 'Olga Omonima', phoneNumber: '333 0000002' });
  await desk.reconnect(5);

  await choose('Nuovo cliente', 'tieni i tuoi dati');
  await choose('Modifica della scheda', 'Tieni entrambi i testi');
  await choose('Modifica di una nota', 'Salvala come nuova nota');
  await choose('Elio Eliminato', 'Aggiungilo di nuovo');
  await choose('Olga Omonima', /0001/);
  await desk.finish();

  const read = (client: { _id: string }) => there.api.call('GET /clients/:id', of(client));
  expect(await read(theirs)).toMatchObject({ email: 'gino@example.com', notes: 'Sportivo', nextVisitAt: at('09:00') });
  expect(await read(noted)).toMatchObject({ notes: 'Preferisce il mattino\n\nAllergia al lattice' });
  expect(await read(olga)).toMatchObject({ nextVisitAt: at('11:00') });
  const notes = await there.api.call('GET /clients/:id/visit-notes', of(noted));
  expect(notes).toMatchObject([{ text: 'Prima seduta: va meglio' }]);
  expect(await agendaOf(there)).toContain('02-09 10:00 Elio Eliminato confirmed');
});

test('what a conflict holds is shown where it is missing, and reaches a merged client or a corrected payment', async ({
  desk,
  people,
  server,
}) => {
  const { page, here, there, card, choose } = desk;
  const open = (path: string) => page.evaluate((hash) => void (location.hash = hash), path);
  const corrected = await bookDirect(there, at('09:00'), { clientName: 'Cora Corretta' });
  const folded = await addClient(there, { name: 'Titti' });
  const kept = await addClient(there, { name: 'Tiziana Verdi', notes: 'Allergica' });
  await server.setClock(at('09:30'));
  await markDone(there, corrected.performedServiceId, { paidWith: 'cash' });
  const [payment] = (await there.api.call('GET /bills/:id', of(corrected))).payments;
  await desk.cut();
  const walkIn = await bookDirect(here, at('12:30'), { clientName: 'Walter Passante' });
  await markDone(here, walkIn.performedServiceId, { paidWith: 'cash' });
  await here.api.call('PUT /till-payments/:id', { ...of(payment!), body: { method: 'pos', amount: 6000 } });
  await bookDirect(here, at('09:00', WEDNESDAY), { clientId: folded._id });
  await here.api.call('PUT /clients/:id', { ...of(folded), body: { notes: 'Ginocchio' } });

  await bookAndPay(people.customer, there, at('12:30'));
  await there.api.call('PUT /till-payments/:id', { ...of(payment!), body: { method: 'cash', amount: 5000 } });
  await there.api.call('POST /clients/:id/merge', { ...of(kept), body: { clientId: folded._id } });
  await desk.reconnect(4);
  await expect(page.getByText('in attesa di invio'), 'what is held will not go by itself').toHaveCount(0);

  const main = page.getByRole('main');
  for (const [path, missing] of [
    [pages.reservation(corrected._id), /Qui manca.*Cora Corretta.*POS/],
    [pages.client(corrected.clientId!), /Qui manca.*Cora Corretta/],
    [pages.client(walkIn.clientId!), /una modifica da risolvere.*Walter Passante/],
    [pages.till, /Qui manca.*Walter Passante.*60,00\s€ \(Contanti\)/],
    [pages.tillClosing, /Non comprende.*Walter Passante.*60,00\s€ \(Contanti\)/],
    [`${pages.daySheet}?day=10/02/2027`, /da risolvere:Nuovo appuntamento: Titti/],
    [pages.reservation(walkIn._id), /una modifica da risolvere.*Walter Passante/],
  ] as const) {
    await open(path);
    await expect(main).toContainText(missing);
  }
  await page.getByRole('link', { name: 'Risolvi', exact: true }).click();

  await expect(card('Walter Passante')).toContainText('È già avvenuto');
  await choose('Walter Passante', '11:45');
  await choose('Cora Corretta', 'Applica la tua versione');
  for (const title of ['Nuovo appuntamento: Titti', 'Modifica della scheda: Titti']) {
    await card(title).getByRole('button', { name: 'Cerca in rubrica' }).click();
    await page.getByRole('dialog').getByRole('button', { name: 'Tiziana Verdi' }).click();
    await expect(page.getByText(title)).toHaveCount(0);
  }
  await desk.finish();
  await expect(page.getByText('Ricordati di avvisare'), 'he has been and gone').toHaveCount(0);

  expect(await agendaOf(there)).toEqual([
    '02-09 09:00 Cora Corretta performed',
    '02-09 11:45 Walter Passante performed',
    '02-09 12:30 Ada confirmed',
    '02-10 09:00 Tiziana Verdi confirmed',
  ]);
  expect((await there.api.call('GET /bills/:id', of(corrected))).payments).toMatchObject([
    { method: 'pos', amount: 6000 },
  ]);
  expect((await there.api.call('GET /till', {})).total).toBe(12_000);
  expect((await there.api.call('GET /clients/:id', of(kept))).notes).toMatch(/^Allergica.*Ginocchio$/s);
});

test('what waited is judged again, and a choice that went stale does nothing', async ({ desk, server }) => {
  const { page, here, there, card, choose } = desk;
  const { serviceId } = there;
  const longer = await bookDirect(there, at('09:00', WEDNESDAY), { clientName: 'Leo Lungo' });
  const moved = await bookDirect(there, at('09:00', '2027-02-11'), { clientName: 'Mara Mossa' });
  const series = await bookDirect(there, at('09:00', '2027-02-12'), { clientName: 'Sara Serie', weeks: 3 });
  const { _id: clientId } = await addClient(there, { name: 'Paola Pacchetto' });
  const sale = { params: { id: clientId }, body: { serviceId, sessions: 2, price: 8000 } };
  const { _id: packageId } = await there.api.call('POST /clients/:id/packages', sale);
  await server.setClock(at('11:00'));
  await desk.cut();
  const came = await bookDirect(here, at('10:00'), { clientName: 'Vito Venuto' });
  await markDone(here, came.performedServiceId, { paidWith: 'cash' });
  await here.api.call('PUT /reservations/:id/direct', { ...of(longer), body: { duration: 60 } });
  await move(here, moved, at('12:00', '2027-02-11'));
  await bookDirect(here, at('09:00', '2027-02-11'), { clientName: 'Sandro Subentrato' });
  await here.api.call('POST /reservations/:id/seriesCancellation', { ...of(series), body: {} });
  await bookDirect(here, at('09:00', '2027-02-15'), { clientId, packageId, sessions: 2 });

  for (const from of [at('10:00'), at('09:30', WEDNESDAY), at('12:00', '2027-02-11')])
    await bookDirect(there, from, { clientName: 'Bruno Primo' });
  await cancel(there, series);
  await bookDirect(there, at('09:00', '2027-02-16'), { clientId, packageId });
  await desk.reconnect(5);

  const [first] = (await page.evaluate(() => premura!.call('conflicts'))).conflicts;
  const settleFirst = (choice: Choice) =>
    page.evaluate((input) => premura!.call('settleConflict', input), { key: first!.key, choice });
  const { shown, choices } = first!;
  expect(await settleFirst({ kind: 'discard', shown: 'something else' })).toEqual({ outcome: 'outdated' });
  expect(await settleFirst({ kind: 'place', from: Date.parse(at('10:15')), shown })).toEqual({ outcome: 'outdated' });
  await choose('Vito Venuto', '09:15');
  expect(await settleFirst(choices.at(-1)!)).toEqual({ outcome: 'gone' });

  await choose('Leo Lungo', '10:15');
  await card('Mara Mossa').getByRole('button', { name: 'Rinuncia' }).click();
  await expect(page.getByRole('dialog')).toContainText('Le altre modifiche che aspettavano questa restano');
  await page.getByRole('dialog').getByRole('button', { name: 'Rinuncia' }).click();
  await expect(card('Sandro Subentrato').getByRole('link', { name: 'Mara Mossa' })).toBeVisible();
  await choose('Sandro Subentrato', '09:45');
  await choose('Sara Serie', 'Applica la tua versione');
  await choose('Paola Pacchetto', 'Fissa comunque');
  await desk.finish();

  expect((await agendaOf(there)).filter((line) => !line.includes('Bruno'))).toEqual([
    '02-09 09:15 Vito Venuto performed',
    '02-10 10:15 Leo Lungo confirmed',
    '02-11 09:00 Mara Mossa confirmed',
    '02-11 09:45 Sandro Subentrato confirmed',
    '02-15 09:00 Paola Pacchetto confirmed',
    '02-16 09:00 Paola Pacchetto confirmed',
    '02-22 09:00 Paola Pacchetto confirmed',
  ]);
  expect(await there.api.call('GET /reservations/:id', of(longer))).toMatchObject({ to: at('11:15', WEDNESDAY) });
  expect((await there.api.call('GET /till', {})).total).toBe(came.total);
});
