import * as pages from '#domain/pages.ts';
import { column, entry, spot } from '#tests/e2e/support/agenda.ts';
import { expectAccessible } from '#tests/e2e/support/fixtures.ts';
import { bookAndPay, bookDirect, of, reread } from '#tests/support/bookings.ts';
import { at, romeTime, WEDNESDAY } from '#tests/support/times.ts';
import { expect, test } from './practice.ts';
import { savedPdf } from './support/saved-pdf.ts';

test('a whole morning with no network outlives a crash, reaches the server once, and its conflict is settled', async ({
  computer,
  server,
  people: { professional, customer },
}) => {
  const { api, serviceId } = professional;
  const online = await bookAndPay(customer, professional, at('12:30'));
  const book = (time: string, clientName: string, day?: string) =>
    bookDirect(professional, at(time, day), { clientName });
  const [paying, inCycle, absent] = [
    await book('09:00', 'Carlo Contanti'),
    await book('09:30', 'Pia Pacchetto'),
    await book('10:00', 'Aldo Assente'),
  ];
  const [moving, leaving] = [
    await book('09:00', 'Sara Sposta', WEDNESDAY),
    await book('12:30', 'Dino Disdice', WEDNESDAY),
  ];
  const cycle = await api.call('POST /clients/:id/packages', {
    params: { id: inCycle.clientId! },
    body: { serviceId, sessions: 5, price: 25_000, method: 'pos' },
  });
  await server.setClock(at('11:00'));
  await computer.start();
  let page = await computer.logIn(professional.email);
  await expect.poll(async () => (await computer.status()).reportsAt).not.toBeNull();
  computer.wire.set('down');
  await expect(page.getByText('Sei offline')).toBeVisible();

  const open = (path: string) => page.evaluate((hash) => void (location.hash = hash), path);
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  const dialog = () => page.getByRole('dialog');
  async function confirm(name: string | RegExp) {
    await dialog().getByRole('button', { name, exact: true }).click();
    await expect(dialog()).toHaveCount(0);
  }
  async function openVisit({ _id, buyer }: typeof paying) {
    await open(pages.reservation(_id));
    await expect(page.getByRole('main')).toContainText(buyer.firstName);
  }
  const wednesday = () => column(page, 'mercoledì');

  await test.step('the phone rings: a booking with its deposit and a note, a move, a cancellation, time off', async () => {
    await open(`${pages.agenda}?view=week`);
    await spot(wednesday(), '11:00').click();
    await dialog().getByRole('combobox', { name: 'Cliente' }).fill('Nina Nuova 333 1234567');
    await page.getByRole('option', { name: /^Aggiungi/ }).click();
    await confirm(/^Prenota/);
    await entry(wednesday(), /^11:00 – 11:30, Nina Nuova.*In attesa di invio/i).click();
    await button('Incassa in anticipo').click();
    await dialog().getByLabel('Importo').fill('20');
    await confirm(/^Incassa 20,00/);
    await button('Scrivi una nota').click();
    await dialog().getByRole('textbox', { name: 'Nota' }).fill('Porta il referto');
    await confirm('Salva');

    await openVisit(moving);
    await button('Sposta').click();
    await dialog().getByLabel('Ora', { exact: true }).selectOption('09:30');
    await confirm('Sposta');
    await open(pages.cancelReservation(leaving._id));
    await button('Annulla appuntamento').click();
    await expect(page.getByText('Appuntamento annullato').first()).toBeVisible();

    await open(pages.timeOff);
    await button('Aggiungi assenza').click();
    for (const field of ['Al giorno', 'Dal giorno'])
      await dialog().getByLabel(field, { exact: true }).fill('12/02/2027');
    await confirm('Chiudi l’agenda');
  });

  await test.step('clients come: cash, a package, an absence, and a short code', async () => {
    await openVisit(paying);
    await button('Segna come svolto').click();
    await confirm('Contanti');
    await openVisit(inCycle);
    await button('Segna come svolto').click();
    await confirm(/^Pacchetto: /);
    await openVisit(absent);
    await button('Non si è presentato').click();
    await confirm('Segna l’assenza');

    await open(pages.reservation(online._id));
    await expect(page.getByText('Annulla appuntamento'), 'a refund needs the server').toBeDisabled();
    await open(pages.scan);
    await confirm('Digita il codice');
    await page.getByLabel(/codice/i).fill(online.shortCode!);
    await page.keyboard.press('Enter');
    await expect(page.getByText('Codice salvato')).toBeVisible();
  });

  await test.step('a client is found by phone and edited', async () => {
    await page.keyboard.press('Control+k');
    await dialog().getByRole('combobox').fill('333 123');
    await dialog()
      .getByRole('option', { name: /^Nina Nuova/ })
      .first()
      .click();
    await button('Modifica').click();
    await dialog().getByLabel('Email').fill('nina@example.com');
    await confirm('Salva');
    await expect(page.getByText('11 modifiche in attesa di invio')).toBeVisible();
  });

  await computer.kill();
  const inTheWay = await bookAndPay(customer, professional, at('11:00', WEDNESDAY));
  await server.setClock(at('13:00'));
  await computer.start();
  page = await computer.window();
  await expect(page.getByText('11 modifiche in attesa di invio')).toBeVisible();

  await test.step('the closing counts the waiting money, and the prints say how old they are', async () => {
    await open(pages.tillClosing);
    await expect(page.getByRole('article')).toContainText('Carlo Contanti');
    const closing = await savedPdf(computer);
    expect(closing).toMatch(/Contanti +80,00/);
    expect(closing).toMatch(/sincronizzazione.*11:00/is);
    await open(pages.daySheet);
    await expect(page.getByRole('article')).toContainText(/Aldo Assente/);
    await expect(page.getByRole('article')).toContainText(/sincronizzazione.*11:00/i);
    for (const [month, name] of [
      ['2027-01', 'gennaio'],
      ['2027-02', 'febbraio'],
    ]) {
      await open(`${pages.salesReport}?month=${month}`);
      await expect(page.getByRole('article')).toContainText(new RegExp(`${name} 2027`, 'i'));
      await expect(page.getByRole('article')).toContainText(/sincronizzazione.*11:00/i);
    }
  });

  const outbox = async () => (await computer.status()).outbox;
  await test.step('back online, the paid booking keeps its time and the other gets a free one', async () => {
    computer.wire.set('up');
    await page.getByRole('link', { name: 'Da risolvere: 1' }).click();
    const card = page.getByRole('article');
    await expect(card).toContainText(/Nina Nuova.*Ada Di Prova.*modifiche aspettano questa/);
    expect(await api.call('GET /clients', { query: { q: 'nina' } })).toEqual([]);
    await expectAccessible(page);
    await card.getByRole('button', { name: /11:45/ }).click();
    await expect.poll(outbox).toMatchObject({ waiting: 0, conflicts: 0 });
  });

  const visits = await api.call('GET /reservations', { query: { sort: 'from' } });
  expect(visits.map(({ from, buyer, state }) => `${romeTime(from)} ${buyer.firstName} ${state}`)).toEqual([
    '09:00 Carlo Contanti performed',
    '09:30 Pia Pacchetto performed',
    '10:00 Aldo Assente noShow',
    '12:30 Ada performed',
    '09:30 Sara Sposta confirmed',
    '11:00 Ada confirmed',
    '11:45 Nina Nuova confirmed',
    '12:30 Dino Disdice cancelled',
  ]);
  expect(await reread(customer, inTheWay)).toMatchObject({ from: inTheWay.from, state: 'confirmed' });
  const { lines } = await api.call('GET /till', { query: {} });
  expect(lines.map(({ at: when, method, amount }) => `${romeTime(when)} ${method} ${amount}`)).toEqual([
    '07:00 pos 25000',
    '09:00 cash 6000',
    '11:00 cash 2000',
  ]);
  expect(await api.call('GET /packages/:id', of(cycle))).toMatchObject({ used: 1 });
  expect(await api.call('GET /time-off')).toMatchObject([{ from: at('00:00', '2027-02-12') }]);
  const nina = await api.call('GET /clients', { query: { q: 'nina' } });
  expect(nina).toMatchObject([{ email: 'nina@example.com', phoneNumber: '+393331234567' }]);
  const notes = await api.call('GET /clients/:id/visit-notes', { ...of(nina[0]!), query: {} });
  expect(notes).toMatchObject([{ text: 'Porta il referto' }]);
});
