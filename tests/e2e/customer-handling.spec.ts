import type { Page } from '@playwright/test';
import { checkoutLink } from '#domain/links.ts';
import * as pages from '#domain/pages.ts';
import { bookAndPay, scan } from '#tests/support/bookings.ts';
import { at, TUESDAY, WEDNESDAY } from '#tests/support/times.ts';
import { openPractice } from './support/agenda.ts';
import { button, heading } from './support/customer-path.ts';
import { expectSoundDialog, focusIn } from './support/dialogs.ts';
import { expect, expectAccessible, logIn, PASSWORD, PHONE, test } from './support/fixtures.ts';
import { loseAnswer } from './support/lost-answer.ts';
import { visit } from './support/tour.ts';

/** Opens a dialog, loses the answer to its form, and sends it again with a double click if it is still there. */
async function roughly(page: Page, opener: string | RegExp, fields: Record<string, string> = {}) {
  const dialog = page.getByRole('dialog');
  const submit = dialog.locator('button[type=submit]');
  await expectSoundDialog(page, button(page, opener));
  await button(page, opener).click();
  for (const [label, value] of Object.entries(fields)) await dialog.getByLabel(label, { exact: true }).fill(value);
  await loseAnswer(page, '/**');
  await Promise.all([page.waitForEvent('requestfailed'), submit.click()]);
  await expect(async () => {
    if (await submit.isVisible()) await submit.dblclick({ timeout: 2000 });
    await expect(dialog).toHaveCount(0, { timeout: 5000 });
  }).toPass();
  await focusIn(page.locator('main'));
}

test('on a phone, each dialog of a profile works by keyboard and acts once after a lost answer', async ({
  page,
  server,
}) => {
  const { first } = await openPractice(page, server);
  await page.setViewportSize(PHONE);
  const api = await logIn(page, server, 'user', first.email);
  await visit(page, pages.profile);

  await roughly(page, 'Aggiungi un familiare', { Nome: 'Luca', Cognome: 'Neri' });
  await roughly(page, 'Correggi il nome di Luca Neri', { Nome: 'Lucio' });
  expect(await api.call('GET /relatives')).toMatchObject([{ firstName: 'Lucio' }]);
  await roughly(page, / i dati per la fattura di Lucio Neri$/, {
    'Codice fiscale': 'NRELCU15H01F205X',
    'Via e numero': 'Via Verdi 3',
    CAP: '20900',
    Città: 'Monza',
  });
  await expect(page.getByText('NRELCU15H01F205X')).toBeVisible();
  await roughly(page, 'Togli Lucio Neri');
  expect(await api.call('GET /relatives')).toEqual([]);
  await expectSoundDialog(page, button(page, 'Elimina profilo'));

  await visit(page, pages.security);
  await roughly(page, 'Disconnetti tutti gli altri');
  await expect(first.api.call('GET /relatives')).rejects.toMatchObject({ status: 401 });

  await visit(page, pages.email);
  await button(page, 'Cambia indirizzo').press('Enter');
  await expect(page.getByLabel('Nuovo indirizzo email')).toBeVisible();
  await focusIn(page.locator('main'));
});

test('on a phone, reports and a review outlive a reload and are sent once after a lost answer', async ({
  page,
  server,
}) => {
  const { professional, first } = await openPractice(page, server);
  const [absent, done] = [
    await bookAndPay(first, professional, at('09:00')),
    await bookAndPay(first, professional, at('11:30')),
  ];
  await server.setClock(at('12:30'));
  await scan(professional, done);
  await page.setViewportSize(PHONE);
  const api = await logIn(page, server, 'user', first.email);

  await visit(page, pages.appointment(absent._id));
  await button(page, 'Il professionista non si è presentato').click();
  await page.getByLabel('Che cosa è successo?').fill('Lo studio era chiuso.');
  await page.reload();
  await roughly(page, 'Il professionista non si è presentato');
  const [claim, ...others] = await api.call('GET /cases');
  expect(others).toEqual([]);

  await visit(page, pages.customerCase(claim!._id));
  await roughly(page, 'Aggiungi qualcosa', { 'Che cosa vuoi aggiungere?': 'Ho anche telefonato.' });
  await expect(page.getByRole('list', { name: 'Che cosa è stato detto' }).getByRole('listitem')).toHaveText([
    /Lo studio era chiuso/,
    /Ho anche telefonato/,
  ]);
  await roughly(page, 'Ritira la segnalazione');

  await visit(page, pages.professional(professional.id));
  await roughly(page, 'Segnala il profilo', { 'Che cosa non va?': 'Il titolo non è il suo.' });
  expect(await api.call('GET /cases')).toHaveLength(2);

  const { performedServiceId } = await api.call('GET /reservations/:id', { params: { id: done._id } });
  await visit(page, pages.review(performedServiceId!));
  await page.getByLabel('Com’è andata?').fill('Molto bene.');
  await page.reload();
  await loseAnswer(page, '/reviews');
  await button(page, 'Invia la recensione').dblclick();
  await expect(page.getByText('Hai già lasciato una recensione').or(heading(page, /^Grazie/))).toBeVisible();
  expect(await api.call('GET /reviews', { query: { professionalId: professional.id } })).toHaveLength(1);
});

test('a login at checkout shows whom the visit is for, and a slow double click does not undo itself', async ({
  page,
  server,
}) => {
  const { professional, first } = await openPractice(page, server);
  const { id: professionalId, serviceId } = professional;
  const booked = await bookAndPay(first, professional, at('09:00', WEDNESDAY));
  await page.evaluate(() => localStorage.clear());
  await page.setViewportSize(PHONE);
  await visit(page, checkoutLink({ professionalId, serviceId, mode: 'store', from: at('10:00') }));
  await page.getByLabel('Email').fill(first.email);
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await button(page, 'Accedi').click();
  await expect(button(page, 'Per me')).toBeInViewport();

  const writes: string[] = [];
  page.on('request', (request) => request.method() !== 'GET' && writes.push(request.method()));
  for (const [path, doing, undoing] of [
    [`${pages.booking(professionalId, serviceId)}?day=${TUESDAY}`, 'Avvisami', 'Esci dalla lista'],
    [pages.postponement(booked._id), 'Invia la richiesta', 'Ritira la richiesta'],
  ] as const) {
    await visit(page, path);
    await button(page, doing).click();
    await button(page, undoing).hover();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    await expectAccessible(page);
  }
  expect(writes).toEqual(['POST', 'POST']);
});
