import { readFile } from 'node:fs/promises';
import { bookAndPay, bookDirect, freeTimes, hold, of, scan } from '#tests/support/bookings.ts';
import { csvRows } from '#tests/support/sales-files.ts';
import { at, TUESDAY, WEDNESDAY } from '#tests/support/times.ts';
import { column, entry, grid, openPractice, spot } from './support/agenda.ts';
import { button, heading, link } from './support/customer-path.ts';
import { expect, PHONE, test } from './support/fixtures.ts';

test('the booking form saves the client and the time that were chosen, and loses nothing', async ({ page, server }) => {
  await server.setClock(at('08:00'));
  const { world, professional } = await openPractice(page, server);
  const { api } = professional;
  await bookDirect(professional, at('09:00', '2027-02-16'), { clientName: 'Marianna Rossini' });
  await bookDirect(professional, at('11:00', '2027-02-16'), { clientName: 'Luca Verdi' });
  const dialog = page.getByRole('dialog', { name: 'Nuovo appuntamento' });
  const client = dialog.getByRole('combobox', { name: 'Cliente' });
  const option = (name: string) => page.getByRole('option', { name, exact: true });
  const [tuesday, wednesday, thursday] = ['martedì', 'mercoledì', 'giovedì'].map((day) => column(page, day));
  await page.goto('/#/professional/home?view=week');

  await test.step('Tab and Enter take the typed name, and the arrows a suggestion', async () => {
    await spot(tuesday, '09:00').click();
    for (const key of ['Tab', 'Enter']) {
      await client.fill('');
      await client.fill('Maria Rossi');
      await expect(option('Luca Verdi')).toHaveCount(0);
      await expect(option('Marianna Rossini')).toBeVisible();
      await client.press(key);
      await expect(option('Marianna Rossini')).toHaveCount(0);
      await expect(client).toHaveValue('Maria Rossi');
    }
    await client.fill('Maria');
    await client.press('ArrowDown');
    await client.press('Enter');
    await expect(client).toHaveValue('Marianna Rossini');
    await client.fill('verdi, luca');
    await expect(option('Luca Verdi')).toBeVisible();
    await client.press('Tab');
    await expect(client).toHaveValue('Luca Verdi');
  });

  await test.step('digits are a phone, which Escape and a click outside do not lose', async () => {
    await client.fill('333 1234567');
    await client.press('Tab');
    await expect(client).toHaveValue('');
    await expect(client).toBeFocused();
    await page.keyboard.press('Escape');
    await button(page, 'Continua a scrivere').click();
    await page.mouse.click(5, 5);
    await expect(heading(page, 'Chiudere senza salvare?')).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(heading(page, 'Chiudere senza salvare?')).toHaveCount(0);
    await expect(dialog.getByLabel('Telefono')).toHaveValue('333 1234567');
  });

  await test.step('adding a namesake makes a second client', async () => {
    await client.fill('Luca Verdi');
    await option('Aggiungi «Luca Verdi»').click();
    await button(page, 'Prenota').click();
    await expect(entry(tuesday, /Luca Verdi/)).toBeVisible();
    const lucas = await api.call('GET /clients', { query: { q: 'Luca' } });
    expect(new Set(lucas.map(({ phoneNumber }) => phoneNumber))).toEqual(new Set([null, '+393331234567']));
  });

  await test.step('a drag onto yesterday warns, and a move is undone, even over a dialog', async () => {
    const dropOn = (target: ReturnType<typeof spot>) =>
      entry(tuesday, /Luca Verdi/).dragTo(target, { sourcePosition: { x: 30, y: 6 }, force: true });
    await dropOn(spot(column(page, 'lunedì'), '09:00'));
    await expect(page.getByRole('dialog')).toContainText('Hai scelto lunedì 8 febbraio 2027');
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await dropOn(spot(wednesday, '11:00'));
    await button(page, 'Annulla lo spostamento').hover();
    await expect(entry(wednesday, /^11:00/)).toBeVisible();
    await page.keyboard.press('n');
    await expect(dialog).toBeVisible();
    await button(page, 'Annulla lo spostamento').click();
    await expect(page.getByText(/^Appuntamento riportato a/)).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(entry(tuesday, /^09:00/)).toBeVisible();
  });

  await test.step('a typed past date warns; blocking takes the time in the form', async () => {
    await spot(thursday, '10:00').click();
    await dialog.getByLabel('Giorno', { exact: true }).fill('11/03/2026');
    await expect(dialog).toContainText('Data già passata');
    await expect(button(page, 'Prenota comunque')).toBeVisible();
    await page.keyboard.press('Escape');
    await button(page, 'Chiudi senza salvare').click();
    await spot(thursday, '10:00').click();
    await dialog.getByLabel('Giorno', { exact: true }).fill('05/04/2027');
    await dialog.getByLabel('Ora', { exact: true }).selectOption('12:00');
    await button(page, 'Blocca questo orario').click();
    await button(page, 'Chiudi l’agenda').click();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    expect(await api.call('GET /time-off')).toMatchObject([{ from: at('12:00', '2027-04-05') }]);
  });

  await test.step('on a phone, a series shows its days off at once and leaves them out', async () => {
    await page.setViewportSize(PHONE);
    await page.goto('/#/professional/home?view=day&day=22/03/2027');
    await expect(link(page, 'Stampa la giornata')).toBeInViewport();
    await spot(grid(page), '12:00').click();
    await client.fill('Maria Rossi');
    await client.press('Tab');
    await dialog.getByText('Ripetizione e note').click();
    await dialog.getByLabel('Ripeti', { exact: true }).selectOption('4');
    await expect(dialog.getByText(/^lunedì 29 marzo: Lunedì dell.Angelo · saltata/)).toBeInViewport();
    await expect(button(page, 'Prenota 2 date')).toBeInViewport();
    await dialog.getByLabel('Salta ferie e assenze').uncheck();
    await button(page, 'Prenota 3 date').click();
    await expect(entry(grid(page), /Maria Rossi/)).toBeVisible();
    expect(await freeTimes(world, professional, '2027-03-22')).not.toContain('12:00');
    expect((await api.call('GET /reservations/days')).slice(-3)).toEqual(['2027-03-22', '2027-04-05', '2027-04-12']);
  });

  await test.step('cancelling from the list of time off counts the series and returns to the list', async () => {
    await page.goto('/#/professional/time-off');
    await link(page, /^Maria Rossi/).click();
    await link(page, 'Annulla appuntamento').click();
    await page.getByLabel('Questo e tutti i successivi: 2 appuntamenti, fino a lunedì 12 aprile').check();
    await button(page, 'Annulla 2 appuntamenti').click();
    await expect(heading(page, 'Ferie e aperture')).toBeVisible();
    await expect(link(page, /^Maria Rossi/)).toHaveCount(0);
  });
});

test('a hold has no name, a walk-in sits beside a no-show, and sales keep their period', async ({ page, server }) => {
  await server.setClock(at('07:00'));
  const { professional, first, second } = await openPractice(page, server);
  const { api } = professional;
  const missed = await bookAndPay(first, professional, at('09:00'));
  const later = await bookDirect(professional, at('09:00', WEDNESDAY), { clientName: 'Prova Dopo' });
  await server.setClock(at('09:15'));
  await api.call('POST /reservations/:id/noShow', of(missed));
  await hold(second, professional, at('12:00'));

  await page.goto('/#/professional/home?view=day');
  await expect(entry(grid(page), /^12:00 – 13:00, Orario trattenuto/)).toBeVisible();
  // Only the specialities are missing, which keeps nobody from booking.
  await expect(link(page, 'Completa il profilo')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Primi passi' })).toHaveCount(0);
  await spot(grid(page), '09:15').click({ position: { x: 20, y: 5 } });
  await page.getByRole('combobox', { name: 'Cliente' }).fill('Prova Passante');
  await page.keyboard.press('Tab');
  await button(page, 'Prenota').click();
  await expect(entry(grid(page), /Prova Passante|Prova Uno/)).toHaveCount(2);
  await link(page, 'Stampa la giornata').click();
  await expect(page.getByRole('row', { name: /^12:00/ })).toContainText('Orario trattenuto');

  const undone = await bookAndPay(second, professional, at('11:00', WEDNESDAY));
  await page.goto(`/#/professional/reservations/${undone._id}/delete`);
  await page.getByLabel('Messaggio per il cliente').fill('Ho un imprevisto');
  await button(page, /^Annulla e rimborsa/).click();
  await expect(page).toHaveURL(/l=cancellationSuccess/);
  expect(await api.call('GET /time-off')).toMatchObject([{ from: undone.from, to: undone.to }]);

  await server.setClock(at('12:00', WEDNESDAY));
  await scan(professional, later);
  await api.call('DELETE /services/:id', { params: { id: professional.serviceId } });
  const shown = heading(page, '08/02/2027 – 09/02/2027');
  await page.goto('/#/professional/profile/sales/filters?month=2027-03&by=appointment');
  await page.reload();
  await expect(page.getByRole('option', { name: /\(eliminato\)$/ })).toHaveCount(1);
  await page.getByLabel('Dal giorno').fill('8/2/27');
  await page.getByLabel('Al giorno', { exact: true }).fill(TUESDAY);
  await button(page, 'Applica i filtri').click();
  await expect(page.getByRole('rowheader', { name: 'Totale di 1 voce' })).toBeVisible();
  await expect(shown).toBeVisible();

  await button(page, 'Esporta').click();
  await page.getByRole('radio', { name: 'CSV' }).check();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Scarica').click()]);
  expect(download.suggestedFilename()).toBe('premura-vendite-2027-02-08--2027-02-09.csv');
  expect(csvRows(await readFile(await download.path())).map((row) => row.Cliente)).toEqual(['Prova Uno']);

  await link(page, 'Report del periodo').click();
  const report = page.getByLabel('Anteprima di stampa');
  await expect(report).toContainText('08/02/2027 – 09/02/2027');
  await expect(report).toContainText('Prova Uno');
  await expect(report).not.toContainText('Prova Dopo');
});
