import type { Page } from '@playwright/test';
import { bookAndPay, reread } from '#tests/support/bookings.ts';
import { at, WEDNESDAY } from '#tests/support/times.ts';
import { entry, grid, openPractice } from './support/agenda.ts';
import { button, confirmAndPay, heading, link, payByCard, phoneNumber } from './support/customer-path.ts';
import { expect, logIn, PHONE, test, watchForFaults } from './support/fixtures.ts';
import type { Server } from './support/server.ts';
import { openWebcam } from './support/webcam.ts';

/** The professional at a desk with a webcam, and a customer on a phone. Neither page is reloaded to see the other's doing. */
async function sideBySide(phone: Page, server: Server) {
  await phone.setViewportSize(PHONE);
  const webcam = await openWebcam('nothing yet');
  const desk = webcam.page;
  const faults = watchForFaults(desk);
  const { professional, first: customer } = await openPractice(desk, server);
  await logIn(phone, server, 'user', customer.email);
  await desk.goto('/#/professional/home?day=09/02/2027');
  return {
    desk,
    webcam,
    professional,
    customer,
    async [Symbol.asyncDispose]() {
      await webcam[Symbol.asyncDispose]();
      expect(faults).toEqual([]);
    },
  };
}

async function openNotification(page: Page, title: string | RegExp) {
  await link(page, /^Notifiche: \d+ da leggere/).click();
  await page.getByRole('main').getByRole('link', { name: title }).first().click();
}

/** The server does as asked, and the phone never hears of it. */
const loseAnswer = (page: Page, url: string) =>
  page.route(url, (route) => route.fetch().then(() => route.abort()), { times: 1 });

const refunded = (page: Page, euros: string) => page.getByText(new RegExp(`Rimborso di ${euros}\\s€ effettuato`));

test('book, pay, scan, review and reply', async ({ page: phone, server }) => {
  await using both = await sideBySide(phone, server);
  const { desk, webcam, professional, customer } = both;

  await phone.goto(`/#/reservation/book/${professional.id}/${professional.serviceId}?day=09/02/2027`);
  await button(phone, '10:00').click();
  await button(phone, 'Conferma').click();
  await phoneNumber(phone).fill('333 765 4321');
  await confirmAndPay(phone).click();
  await expect(entry(grid(desk), /Orario trattenuto.*In attesa di pagamento/)).toBeVisible();
  await payByCard(phone);
  await expect(entry(grid(desk), /Prova Uno.*Confermato/)).toBeVisible();

  const [booked] = await customer.api.call('GET /reservations');
  await phone.goto(`/#/purchased-services/${booked!.performedServiceId}/create-review`);
  await phone.getByLabel('Com’è andata?').fill('Puntuale e chiara');
  await expect(button(phone, 'Invia la recensione')).toBeDisabled();

  await server.setClock(at('10:05'));
  await link(phone, 'Vai all’appuntamento').click();
  await webcam.showPicture(await phone.getByRole('img', { name: 'QR code dell’appuntamento' }).screenshot());
  await desk.reload();
  await openNotification(desk, 'Nuova prenotazione');
  await button(desk, 'Scansiona QR').click();
  await expect(heading(desk, 'Servizio svolto')).toBeVisible();

  await link(phone, 'Scrivi una recensione').click();
  await expect(phone.getByLabel('Com’è andata?')).toHaveValue('Puntuale e chiara');
  await phone.getByRole('radio', { name: /^4 su 5/ }).check();
  await button(phone, 'Invia la recensione').click();
  await expect(heading(phone, 'Grazie per la tua recensione')).toBeVisible();

  await phone.goto(`/#/professionals/${professional.id}/reviews`);
  await expect(phone.getByText('Puntuale e chiara')).toBeVisible();
  await openNotification(desk, /recensione/i);
  await expect(desk.getByText('Puntuale e chiara')).toBeVisible();
  await button(desk, 'Rispondi').click();
  await desk.getByLabel('La tua risposta').fill('Grazie, a presto');
  await button(desk, 'Pubblica la risposta').click();
  await expect(desk.getByText('Risposta pubblicata')).toBeVisible();
  await expect(button(desk, 'Rispondi')).toHaveCount(0);
  await expect(phone.getByText('Grazie, a presto')).toBeVisible();

  await openNotification(phone, /rispost/i);
  await expect(phone.getByText('Grazie, a presto')).toBeVisible();
});

test('a move is asked, offered and accepted, and a second request is answered by cancelling', async ({
  page: phone,
  context,
  server,
}) => {
  await using both = await sideBySide(phone, server);
  const { desk, professional, customer } = both;
  const booked = await bookAndPay(customer, professional);

  await phone.goto(`/#/reservation/${booked._id}`);
  await link(phone, 'Cambia data').click();
  await button(phone, 'Invia la richiesta').dblclick();
  await expect(phone.getByText('Hai chiesto di spostare questo appuntamento')).toBeVisible();

  await openNotification(desk, 'Richiesta di spostamento');
  await link(desk, 'Proponi tre orari').click();
  await button(desk, '11:00').click();
  await desk.locator(`[data-day="${WEDNESDAY}"]`).click();
  await expect(button(desk, '11:00')).toHaveAttribute('aria-pressed', 'false');
  for (const time of ['09:00', '12:00']) await button(desk, time).click();
  await button(desk, 'Invia i tre orari').click();

  await expect(phone.getByRole('radio')).toHaveCount(3);
  await phone.getByRole('radio', { name: /mercoledì 10 febbraio 12:00/i }).check();
  await phone.reload();
  await expect(phone.getByRole('radio', { name: /12:00 –/ })).toBeChecked();
  await context.setOffline(true);
  await button(phone, 'Conferma').click();
  await expect(phone.getByText('Non riusciamo a raggiungere Premura').first()).toBeVisible();
  await context.setOffline(false);
  await loseAnswer(phone, '**/dates');
  await button(phone, 'Conferma').dblclick();
  await expect(heading(phone, 'Orario cambiato')).toBeVisible();
  await expect(desk.getByText('Da martedì 9 febbraio alle 10:00 a mercoledì 10 febbraio alle 12:00')).toBeVisible();
  expect((await reread(customer, booked)).movingHistory).toHaveLength(1);

  await link(phone, 'Continua').click();
  await link(phone, 'Cambia data').click();
  await expect(phone.getByText(/ti rimborsiamo solo il 30%, cioè 18,00\s€/)).toBeVisible();
  await button(phone, 'Invia la richiesta').click();
  await button(desk, 'Annulla per troppi spostamenti').click();
  await button(desk, /^Annulla e rimborsa 18,00\s€$/).click();
  await expect(refunded(desk, '18,00')).toBeVisible();
  await openNotification(phone, /annullat/i);
  await expect(refunded(phone, '18,00')).toBeVisible();
});

test('the customer cancels in time, and then too late for the refund on the screen', async ({
  page: phone,
  server,
}) => {
  await using both = await sideBySide(phone, server);
  const { desk, professional, customer } = both;
  const early = await bookAndPay(customer, professional, at('09:00'));
  const late = await bookAndPay(customer, professional, at('11:00'));
  const confirm = button(phone, 'Conferma l’annullamento');

  await phone.goto(`/#/reservation/${early._id}`);
  await link(phone, 'Annulla prenotazione').click();
  await confirm.click();
  await expect(phone.getByText('Scegli un motivo')).toBeVisible();
  await phone.getByRole('radio').last().check();
  await phone.getByLabel(/^Vuoi dirci di più/).fill('Sciopero dei treni');
  await loseAnswer(phone, '**/cancellation');
  await confirm.dblclick();
  await link(phone, 'Continua').click();
  await expect(refunded(phone, '60,00')).toBeVisible();
  await button(phone, 'Indietro').click();
  await expect(heading(phone, 'Il tuo calendario')).toBeVisible();
  await openNotification(desk, /annullat/i);
  await expect(desk.getByText(/Sciopero dei treni/)).toBeVisible();
  await expect(refunded(desk, '60,00')).toBeVisible();

  await phone.goto(`/#/reservation/${late._id}/cancellation`);
  await expect(heading(phone, /ti rimborsiamo 60,00\s€/)).toBeVisible();
  await phone.getByRole('radio').first().check();
  // The page must not learn the new time before the click, or it would simply show the lower refund.
  const refused = phone.waitForResponse('**/cancellation');
  await phone.route('**/api/config', (route) => refused.then(() => route.continue()));
  await server.setClock(at('11:00', '2027-02-08'));
  await confirm.click();
  expect((await refused).status()).toBe(409);
  await expect(heading(phone, /ti rimborsiamo 18,00\s€/)).toBeVisible();
  expect((await reread(customer, late)).state).toBe('confirmed');
  // A slow answer does not pull the customer off the screen that they have gone to.
  await phone.route('**/cancellation', async (route) => {
    await button(phone, 'Indietro').click();
    await expect(phone).not.toHaveURL(/cancellation/);
    await route.continue();
  });
  await confirm.click();
  await expect(phone.getByText('Appuntamento annullato', { exact: true })).toBeVisible();
  await expect(phone).not.toHaveURL(/info/);
  await phone.goto(`/#/reservation/${late._id}`);
  await expect(refunded(phone, '18,00')).toBeVisible();
});

test('the professional cancels with a message', async ({ page: phone, server }) => {
  await using both = await sideBySide(phone, server);
  const { desk, professional, customer } = both;
  const booked = await bookAndPay(customer, professional);
  await phone.goto(`/#/reservation/${booked._id}`);

  await entry(grid(desk), /Prova Uno/).click();
  await link(desk, 'Annulla appuntamento').click();
  const confirm = button(desk, /^Annulla e rimborsa 60,00\s€$/);
  await confirm.click();
  await expect(desk.getByText('Campo obbligatorio')).toBeVisible();
  await desk.getByLabel('Messaggio per il cliente').fill('Ho la febbre');
  await confirm.dblclick();
  await expect(heading(desk, 'Appuntamento annullato')).toBeVisible();

  await expect(phone.getByText('Ho la febbre')).toBeVisible();
  await expect(refunded(phone, '60,00')).toBeVisible();
  await expect(phone.getByRole('img', { name: 'QR code dell’appuntamento' })).toHaveCount(0);
});
