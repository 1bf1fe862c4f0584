import type { Page } from '@playwright/test';
import { bookAndPay, scan } from '#tests/support/bookings.ts';
import { at, WEDNESDAY } from '#tests/support/times.ts';
import { openPractice } from './support/agenda.ts';
import { button, heading, link } from './support/customer-path.ts';
import { expect, expectAccessible, logIn, openAnew, PHONE, test, watchForFaults } from './support/fixtures.ts';

const REASON = 'È arrivato, ma con venti minuti di ritardo.';

const figure = (page: Page, name: string) => page.getByRole('term').filter({ hasText: name }).locator('+ dd');
const rows = (page: Page) => page.getByRole('tabpanel').getByRole('link');
const words = (page: Page) => page.getByRole('list', { name: 'Che cosa è stato detto' }).getByRole('listitem');

async function say(page: Page, label: string, text: string, submit: string) {
  await page.getByLabel(label).fill(text);
  await button(page, submit).click();
}

test('an absent professional and a contested no-show, through customer, professional and backoffice', async ({
  page: desk,
  browser,
  server,
}) => {
  const { professional, first, second } = await openPractice(desk, server);
  const absent = await bookAndPay(first, professional, at('09:00'));
  const missed = await bookAndPay(second, professional, at('10:15'));
  const done = await bookAndPay(first, professional, at('11:30'));
  await using elsewhere = await browser.newContext({ viewport: PHONE, baseURL: server.url, reducedMotion: 'reduce' });
  const phone = await elsewhere.newPage();
  const faults = watchForFaults(phone);

  await test.step('the money waits for each visit, and the QR code releases it', async () => {
    await server.setClock(at('12:30'));
    await desk.goto('/#/professional/payments');
    await expect(figure(desk, 'In attesa')).toHaveText('153,00 €');
    await scan(professional, done);
    await expect(figure(desk, 'Inviato finora')).toHaveText('51,00 €');
    await expect(rows(desk)).toHaveText([/Prova Uno.+parte martedì 16 febbraio.+51,00/, /Prova Due/]);

    await rows(desk).last().click();
    await button(desk, 'Non si è presentato').click();
    await button(desk, 'Segna l’assenza').click();
    await expect(desk.getByText('Assenza: parte martedì 16 febbraio')).toBeVisible();
  });

  await test.step('asked the day after, a customer reports the professional, who agrees', async () => {
    await server.setClock(at('09:30', WEDNESDAY));
    await logIn(phone, server, 'user', first.email);
    await openAnew(phone, '/notifications');
    await phone
      .locator(`a[href$="/reservation/${absent._id}"]`)
      .filter({ hasText: /Com.è andata/ })
      .click();
    await expect(phone.getByText('segnalalo entro martedì 16 febbraio alle 09:00')).toBeVisible();
    await expect(button(phone, 'La visita si è svolta')).toBeVisible();
    await button(phone, 'Il professionista non si è presentato').click();
    await say(phone, 'Che cosa è successo?', 'Lo studio era <b>chiuso</b>.', 'Invia la segnalazione');
    await expect(phone.getByText('può rispondere entro sabato 13 febbraio alle 09:30')).toBeVisible();
    await expect(button(phone, 'Mostra il QR code')).toBeHidden();

    await openAnew(desk, '/professional/home?view=day');
    await link(desk, /Segnalazione: rispondi Prova Uno entro sab 13 feb/).click();
    await expect(words(desk)).toHaveText([/Prova Uno.+Lo studio era <b>chiuso<\/b>\./]);
    await expect(desk.getByRole('region', { name: 'Cronologia' })).toContainText('Pagamento con carta di 60,00 €');
    await expectAccessible(desk);
    await button(desk, 'Rimborsa il cliente').click();
    await expect(desk.getByRole('dialog')).toContainText('il cliente riceve 60,00 € e tu rinunci a 51,00 €');
    await button(desk, /^Rimborsa 60,00/).click();
    await expect(phone.getByText('Rimborso di 60,00 € effettuato')).toBeVisible();
  });

  await test.step('another contests the no-show, and the professional denies it', async () => {
    await logIn(phone, server, 'user', second.email);
    await openAnew(phone, `/reservation/${missed._id}`);
    await button(phone, 'Mostra il QR code').click();
    await expect(phone.getByRole('img', { name: 'QR code dell’appuntamento' })).toBeVisible();
    await button(phone, 'Contesta l’assenza').click();
    await say(phone, 'Che cosa è successo?', 'Ho suonato due volte.', 'Invia la segnalazione');
    await link(phone, 'Apri la segnalazione').click();

    await link(desk, 'Pagamenti').click();
    await expect(rows(desk)).toHaveText([/Prova Due.+Fermo finché la segnalazione è aperta.+51,00/]);
    await link(desk, /^Assenza contestata.+Tiene fermi 51,00/).click();
    await say(desk, 'La tua versione', 'Ho aspettato un quarto d’ora.', 'Invia la tua versione');
    await expect(words(phone)).toHaveText([/^Tu.+Ho suonato due volte/, /Ho aspettato un quarto d’ora/]);
    await expect(phone.getByText('Decide Premura')).toBeVisible();
  });

  await test.step('the operator refunds a part, and both read why', async () => {
    const office = await desk.context().newPage();
    await office.goto('/backoffice');
    await button(office, 'Entra come amministratore demo').click();
    await link(office, /^Assenza contestata Prova Due/).click();
    await expect(words(office)).toHaveText([/Ho suonato due volte/, /Ho aspettato un quarto d’ora/]);
    await office.getByRole('radio', { name: 'Rimborsa una parte' }).check();
    await office.getByLabel('Importo da rimborsare').fill('20');
    await office.getByLabel('Motivo').fill(REASON);
    await button(office, /^Rimborsa 20,00.€ e chiudi/).click();

    for (const side of [phone, desk]) await expect(side.getByText(REASON).first()).toBeVisible();
    await office.close();
    await expectAccessible(phone);
    await link(phone, /^Vai all’appuntamento/).click();
    await expect(phone.getByText('Assenza, rimborso del 33%')).toBeVisible();
    await expect(figure(phone, 'A tuo carico')).toHaveText('40,00 €');
  });

  await test.step('Pagamenti accounts for all three', async () => {
    await link(desk, 'Pagamenti').click();
    await expect(rows(desk)).toHaveText([/Prova Due.+parte martedì 16 febbraio.+34,00/]);
    await expect(figure(desk, 'In attesa')).toHaveText('34,00 €');
    await rows(desk).click();
    await expect(heading(desk, 'Prova Due')).toBeVisible();
    await expect(figure(desk, 'Per te')).toHaveText('34,00 €');

    await desk.goBack();
    await desk.getByRole('tab', { name: 'Movimenti' }).click();
    await expect(figure(desk, 'Inviato finora')).toHaveText('51,00 €');
    await expect(rows(desk)).toHaveText([/Prova Uno.+11:30Inviato.+\+51,00/]);
    await rows(desk).click();
    await expect(desk.getByText('Inviato al tuo conto Stripe: 51,00 €')).toBeVisible();
  });
  expect(faults).toEqual([]);
});
