import { bookAndPay, bookDirect, hold, of, reread } from '#tests/support/bookings.ts';
import { newProfessional } from '#tests/support/people.ts';
import { at, WEDNESDAY } from '#tests/support/times.ts';
import { column, entry, grid, openPractice, spot } from './support/agenda.ts';
import { button, heading, link } from './support/customer-path.ts';
import { expect, expectAccessible, PHONE, test } from './support/fixtures.ts';
import { openWebcam } from './support/webcam.ts';

test('the keyboard runs the agenda; a phone books the hour that comes twice', async ({ page, server }) => {
  await server.setClock(at('08:00'));
  const { professional } = await openPractice(page, server);
  const dialog = page.getByRole('dialog');
  await page.goto('/#/professional/home?day=31/02/2027');
  await expect(page.getByText('Nessuna prenotazione per oggi')).toBeVisible();

  await page.keyboard.press('ArrowRight');
  await expect(page).toHaveURL(/day=10%2F02%2F2027/);
  await expect(heading(page, /^mercoledì 10 febbraio/)).toBeVisible();
  await page.keyboard.press('n');
  await expect(dialog.getByRole('combobox', { name: 'Cliente' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(dialog.getByText('Campo obbligatorio')).toBeVisible();
  await page.keyboard.type('Sono Nuovo');
  await page.keyboard.press('Tab');
  await page.keyboard.type('12\n');
  await expect(dialog.getByText(/Numero di telefono non valido/)).toBeVisible();
  await dialog.getByLabel('Telefono').fill('333 1234567');
  await page.keyboard.press('Enter');
  await expect(button(page, 'mercoledì 10 febbraio, hai appuntamenti')).toBeVisible();

  await entry(grid(page), /^09:00 – 10:00, Sono Nuovo/).press('m');
  await dialog.getByLabel('Ora', { exact: true }).selectOption('11:30');
  await dialog.getByLabel('Giorno', { exact: true }).press('Enter');
  await expect(entry(grid(page), /^11:30 – 12:30/)).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.press('s');
  await expect(grid(page).getByRole('region')).toHaveCount(7);

  await page.setViewportSize(PHONE);
  await page.goto('/#/professional/home?view=day&day=31/10/2027');
  const longDay = column(page, 'domenica 31 ottobre');
  await expect(longDay.locator('[data-time]')).toHaveCount(100);
  await spot(longDay, '02:30 (ora solare)').click();
  await dialog.getByRole('combobox', { name: 'Cliente' }).fill('Prova Notte');
  await page.keyboard.press('Tab');
  // An address that is typed and never picked from the list is kept too.
  await dialog.getByText('A domicilio').click();
  await dialog.getByRole('combobox', { name: /^Indirizzo/ }).fill('Cascina Bella, citofono 4');
  await page.keyboard.press('Tab');
  await button(page, 'Prenota comunque').click();
  await expect(entry(longDay, '02:30 (ora solare) – 03:30')).toContainText('Cascina Bella, citofono 4');
  await expectAccessible(page);
  expect((await professional.api.call('GET /reservations')).map(({ from }) => from)).toEqual([
    at('11:30', WEDNESDAY),
    '2027-10-31T01:30:00.000Z',
  ]);
});

test('a request to move is declined, then answered, and once too often', async ({ page, server }) => {
  await server.setClock(at('08:00', '2027-02-01'));
  const { professional, first } = await openPractice(page, server);
  const booked = await bookAndPay(first, professional);
  const askToMove = () => first.api.call('POST /reservations/:id/moveRequest', of(booked));
  const refusal = page.getByText(/^Le alternative sono già state inviate/);
  await page.goto(`/#/professional/reservations/${booked._id}/change`);
  await expect(refusal).toBeVisible();

  await askToMove();
  await page.goto('/#/professional/notifications');
  await page.getByText('Richiesta di spostamento').click();
  await button(page, 'Rifiuta lo spostamento').click();
  await page.getByLabel(/^Messaggio per il cliente/).fill('Questa settimana sono al completo');
  await button(page, 'Rifiuta').click();
  await expect(page.getByText('Questa richiesta non è più aperta.')).toBeVisible();
  expect((await reread(first, booked)).moveMessage).toBe('Questa settimana sono al completo');

  await askToMove();
  await link(page, 'Proponi tre orari').click();
  for (const time of ['10:00', '10:15', '10:30', '10:45', '11:00']) await button(page, time).click();
  await button(page, 'Invia i tre orari').click();
  await expect(page.getByText('Aspettiamo che Prova Uno scelga un orario')).toBeVisible();
  const { movingOptions } = await reread(first, booked);
  expect(movingOptions.map(({ from }) => from)).toEqual([at('10:15'), at('10:30'), at('10:45')]);
  await expect(button(page, 'Annulla per troppi spostamenti')).toHaveCount(0);

  await first.api.call('PUT /reservations/:id/dates', { ...of(booked), body: { from: at('10:30') } });
  await expect(page.getByText('Da martedì 9 febbraio alle 10:00 a martedì 9 febbraio alle 10:30')).toBeVisible();
  await askToMove();
  await button(page, 'Annulla per troppi spostamenti').click();
  await button(page, /^Annulla e rimborsa 18,00\s€$/).click();
  await expect(page.getByText(/Rimborso di 18,00\s€ effettuato/)).toBeVisible();
  await expect(button(page, 'Scansiona QR')).toHaveCount(0);
  await expect(link(page, 'Annulla appuntamento')).toHaveCount(0);

  await test.step('a sick day proposes new times to those who paid, and gives the phones of the rest', async () => {
    const paid = await bookAndPay(first, professional);
    await bookDirect(professional, at('12:00'), { clientPhone: '333 7654321' });
    await page.goto('/#/professional/home?view=day&day=09/02/2027');
    await button(page, 'Ferie o assenza').click();
    await expect(page.getByText(/^Proponiamo: mer\s10\sfeb\s10:00/)).toBeVisible();
    await page.getByLabel('Nota (facoltativa)').press('Enter');
    await page.getByLabel('Messaggio per i clienti').fill('Ho la febbre');
    await button(page, 'Chiudi e proponi gli orari').click();
    await expect(page.getByRole('dialog', { name: 'Restano da avvisare' })).toContainText('Chiama 333 765 4321');
    expect(await reread(first, paid)).toMatchObject({ moveState: 'proposed', moveMessage: 'Ho la febbre' });
  });
});

test('the webcam validates a visit once, and every other code gets its own answer', async ({ server }) => {
  await server.setClock(at('07:00'));
  await using webcam = await openWebcam('https://example.com/menu');
  const { page } = webcam;
  const { world, professional, first, second } = await openPractice(page, server);
  const good = await bookAndPay(first, professional, at('09:00'));
  const cancelled = await bookAndPay(first, professional, at('10:15'));
  const early = await bookAndPay(first, professional, at('09:00', WEDNESDAY));
  const foreign = await bookAndPay(second, await newProfessional(world));
  const unpaid = await hold(second, professional, at('11:30'));
  await first.api.call('POST /reservations/:id/cancellation', {
    ...of(cancelled),
    body: { cancellationReason: 'bat' },
  });

  async function show(text = '') {
    await link(page, 'Orari e ferie').click();
    await expect(page.locator('video')).toHaveCount(0);
    await webcam.show(text);
  }
  async function type(code = '', answer: string | RegExp) {
    await page.getByLabel('Codice breve').fill(code);
    await page.keyboard.press('Enter');
    await expect(page.getByText(answer)).toBeVisible();
  }

  await page.goto('/#/professional/scan-qr');
  await expect(page.getByText('Questo non è un codice di Premura')).toBeVisible();
  await type('12', 'Il codice ha 6 caratteri');
  await type(foreign.shortCode, 'non appartiene a un tuo appuntamento');
  await type(cancelled.shortCode, 'è già stato annullato');
  await type(unpaid.shortCode, 'Il pagamento non è ancora stato completato');
  await type(early.shortCode, /^È presto/);
  await expectAccessible(page);

  await show(early.qrCode);
  await page.goto(`/#/professional/reservations/${good._id}/info`);
  await button(page, 'Scansiona QR').click();
  // For a moment the scanner says it too.
  await expect(page.getByText('Il codice non corrisponde a questo appuntamento').last()).toBeVisible();
  await expect(heading(page, 'Appuntamento')).toBeVisible();

  await show(good.qrCode);
  await link(page, 'Scansiona QR').click();
  await expect(page.getByText('Visita convalidata')).toBeVisible();
  expect((await reread(first, good)).state).toBe('performed');
  await type(good.shortCode, 'Codice già usato');

  await page.goto(`/#/professional/reservations/${unpaid._id}/info`);
  await expect(page.getByText('Orario trattenuto')).toBeVisible();
  await expect(link(page, 'Scheda cliente')).toHaveCount(0);
  await button(page, 'Scansiona QR').click();
  await expect(page.getByText('Il pagamento non è ancora stato completato')).toBeVisible();

  await page.goto(`/#/professional/reservations/${early._id}/info`);
  await button(page, 'Scansiona QR').click();
  await expect(page.getByText(/^È presto/)).toBeVisible();
  await expect(page).toHaveURL(/info$/);
});
