import { readFile } from 'node:fs/promises';
import { parse } from 'csv-parse/sync';
import { bookAndPay, freeTimes, hold, of, reread } from '#tests/support/bookings.ts';
import { hours } from '#tests/support/people.ts';
import { at, TUESDAY, WEDNESDAY } from '#tests/support/times.ts';
import { column, entry, grid, openPractice, spot } from './support/agenda.ts';
import { button, heading, link } from './support/customer-path.ts';
import { expect, expectAccessible, test } from './support/fixtures.ts';

const [MONDAY, THURSDAY, FRIDAY] = ['2027-02-08', '2027-02-11', '2027-02-12'];

test("a professional's week, from the phone call to the month-end export", async ({ page, server }) => {
  await server.setClock(at('08:30', MONDAY));
  const schedule = { days: hours('09:00', '13:00', '14:00', '17:00'), travelMode: 'car' as const };
  const { world, professional, first, second } = await openPractice(page, server, { schedule });
  const dialog = page.getByRole('dialog');
  const [monday, tuesday, wednesday, thursday, friday] = ['lunedì', 'martedì', 'mercoledì', 'giovedì', 'venerdì'].map(
    (day) => column(page, day),
  );
  const showWeek = () => page.goto('/#/professional/home?view=week&day=08/02/2027');
  async function travelTo(now: string) {
    await server.setClock(now);
    await showWeek();
    await page.reload();
  }
  await showWeek();

  await test.step('a client phones: a click, a name and Enter take the hour off the marketplace', async () => {
    await spot(monday, '10:00').click();
    await expect(dialog.getByRole('combobox', { name: 'Cliente' })).toBeFocused();
    await page.keyboard.type('Prova Telefono');
    await expect(page.getByRole('option', { name: 'Aggiungi «Prova Telefono»' })).toBeVisible();
    await page.keyboard.press('Enter');
    await page.keyboard.press('Enter');
    await expect(entry(monday, /^10:00 – 11:00, Prova Telefono/)).toBeVisible();
    expect((await freeTimes(world, professional, MONDAY))[0]).toBe('11:15');
  });

  const home = { mode: 'home' as const, address: 'Via Padova 200, Milano', coordinates: [9.24, 45.5] };
  const paid = await bookAndPay(first, professional, at('09:00'));
  const missed = await bookAndPay(second, professional, at('11:00'), home);
  const phoneless = await bookAndPay(first, professional, at('09:00', WEDNESDAY));
  const inTheWay = await bookAndPay(second, professional, at('15:00', FRIDAY));
  await bookAndPay(first, professional, at('10:00', '2027-02-18'));

  await test.step('bookings appear without a reload, with the journey between them', async () => {
    await hold(second, professional, at('14:00', MONDAY));
    await expect(entry(monday, /In attesa di pagamento/)).toBeVisible();
    await expect(entry(tuesday, /Confermato/)).toHaveCount(2);
    await expect(tuesday.getByText(/^\s*Tragitto/).locator('..')).toContainText('26 min · parti alle 10:34');
    await expectAccessible(page);
  });

  await test.step('a weekly series for the same client reports its conflict before saving', async () => {
    await spot(thursday, '10:00').click();
    await dialog.getByRole('combobox', { name: 'Cliente' }).fill('telef');
    await page.getByRole('option', { name: 'Prova Telefono', exact: true }).click();
    await dialog.getByText('Ripetizione e note').click();
    await dialog.getByLabel('Ripeti', { exact: true }).selectOption('3');
    await expect(dialog).toContainText('giovedì 18 febbraio: orario già occupato');
    await expectAccessible(page);
    await button(page, 'Prenota 2 date').click();
    await expect(entry(thursday, /Prova Telefono/)).toBeVisible();
    expect(await professional.api.call('GET /clients', { query: { q: 'Telefono' } })).toHaveLength(1);
  });

  await test.step('dragging moves it, warns outside the hours and never overlaps', async () => {
    const dragged = entry(grid(page), /Prova Telefono/).last();
    const dropOn = (target: ReturnType<typeof spot>) =>
      dragged.dragTo(target, { sourcePosition: { x: 30, y: 6 }, force: true });
    await dropOn(spot(friday, '11:00'));
    await expect(entry(friday, /^11:00 – 12:00/)).toBeVisible();
    await dropOn(spot(wednesday, '09:30'));
    await expect(dialog).toContainText('Orario già occupato');
    await expect(button(page, 'Sposta')).toBeDisabled();
    await dialog.getByLabel('Giorno', { exact: true }).fill('11.2.27');
    await dialog.getByLabel('Ora', { exact: true }).selectOption('13:00');
    await expect(dialog).toContainText('Fuori dai tuoi orari');
    await button(page, 'Sposta comunque').click();
    await expect(entry(thursday, /^13:00 – 14:00/)).toBeVisible();
  });

  await test.step('Friday afternoon off lists its appointment, whose customer is offered new times', async () => {
    await spot(friday, '14:00').click();
    await button(page, 'Blocca questo orario').click();
    await dialog.getByLabel('Alle', { exact: true }).selectOption('17:00');
    await expect(dialog).toContainText('In questo periodo hai un appuntamento');
    await dialog.getByLabel('Ci penso io, uno per uno').check();
    await button(page, 'Chiudi l’agenda').click();
    await expect(link(page, 'venerdì 12 febbraio, 14:00 – 17:00')).toBeVisible();

    await button(page, 'Aggiungi apertura').click();
    await dialog.getByLabel('Giorno', { exact: true }).fill('12/02/2027');
    await dialog.getByLabel('Dalle').selectOption('18:00');
    await dialog.getByLabel('Alle', { exact: true }).selectOption('19:30');
    await button(page, 'Apri l’agenda').click();
    await expect(link(page, 'venerdì 12 febbraio, 18:00 – 19:30')).toBeVisible();
    await expectAccessible(page);

    await link(page, /^Prova Due/).click();
    await link(page, 'Proponi nuovi orari').click();
    for (const time of ['18:00', '18:15']) await button(page, time).click();
    await expect(button(page, 'Invia i tre orari')).toBeDisabled();
    await button(page, '18:30').click();
    await expectAccessible(page);
    await button(page, 'Invia i tre orari').click();
    await expect(page.getByText('Aspettiamo che Prova Due scelga un orario')).toBeVisible();
    await second.api.call('POST /reservations/:id/cancellation', { ...of(inTheWay), body: {} });
    await expect(page.getByText(/Rimborso di 60,00\s€ effettuato/)).toBeVisible();
  });

  await test.step('the visits: one done, one validated, one missed, one confirmed later', async () => {
    await travelTo(at('12:00', WEDNESDAY));
    // What waits is listed whichever week is in view.
    await button(page, 'Settimana successiva').click();
    await button(page, 'Da fare: 4').click();
    await button(page, /^Segna come svolto: Prova Telefono/).click();
    await button(page, 'POS').click();
    await expect(link(page, /^Da convalidare/)).toHaveCount(3);
    await expect(link(page, /^Da segnare come svolto/)).toHaveCount(0);
    await page.keyboard.press('Escape');
    await showWeek();
    await entry(monday, /Prova Telefono/).click();
    const takings = page.getByRole('region', { name: 'Incasso' });
    await expect(takings).toContainText(/POS.*Incassato60,00/);
    await page.getByRole('main').getByRole('button', { name: 'Riapri' }).click();
    await page.getByRole('dialog').getByRole('button', { name: 'Riapri' }).click();
    await button(page, 'Modifica').click();
    await page.getByRole('dialog').getByLabel('Note').fill('Ha pagato in contanti');
    await button(page, 'Salva').click();
    await button(page, 'Segna come svolto').click();
    await button(page, 'Contanti').click();
    await expect(takings).toContainText(/Contanti.*Incassato60,00/);
    await expect(page.getByText('Ha pagato in contanti')).toBeVisible();

    await showWeek();
    await entry(tuesday, /Prova Uno/).click();
    await button(page, 'Scansiona QR').click();
    await button(page, 'Digita il codice').click();
    await expect(page.getByLabel('Codice breve')).toBeFocused();
    await page.keyboard.type(`${paid.shortCode?.toLowerCase()}\n`);
    await expect(page).toHaveURL(/l=workDone/);

    await showWeek();
    await entry(tuesday, /Prova Due/).click();
    await expectAccessible(page);
    await button(page, 'Non si è presentato').click();
    await expect(dialog).toContainText(/non riavrà i 60,00\s€/);
    await button(page, 'Segna l’assenza').click();
    await expect(page.getByText(/Se non contesta entro .+, ti inviamo l’incasso/)).toBeVisible();
    expect(await reread(second, missed)).toMatchObject({ state: 'noShow', refund: null });
    await link(page, 'Fissa il prossimo').click();
    await expect(dialog.getByRole('combobox', { name: 'Cliente' })).toHaveValue('Prova Due');
    await expect(dialog.getByLabel('Giorno', { exact: true })).toHaveValue('16/02/2027');
    await expect(dialog.getByLabel('Ora', { exact: true })).toHaveValue('11:00');
    await expect(dialog.getByRole('combobox', { name: /^Indirizzo/ })).toHaveValue(home.address);
    await button(page, 'Chiudi').click();

    await showWeek();
    await entry(wednesday, /Prova Uno/).click();
    await button(page, 'Chiedi conferma al cliente').click();
    await button(page, 'Invia la richiesta').click();
    await expect(page.getByText('Hai chiesto al cliente di confermare la visita')).toBeVisible();
    await first.api.call('POST /reservations/:id/confirmation', of(phoneless));
    await showWeek();
    await expect(entry(grid(page), /Svolto$/)).toHaveCount(3);
    await expect(friday).toContainText('Agenda chiusa');
    await expect(friday).toContainText('Annullato e rimborsato');
    await expect(entry(friday, /Prova Due/)).toHaveCount(0);
  });

  await test.step('the client stops coming, and the rest of the series goes at once', async () => {
    await entry(thursday, /Prova Telefono/).click();
    await link(page, 'Annulla appuntamento').click();
    await page.getByLabel('Questo e tutti i successivi').check();
    await button(page, 'Annulla 2 appuntamenti').click();
    await expect(page).toHaveURL(/l=cancellationSuccess/);
    const days = await professional.api.call('GET /reservations/days');
    expect(days).toEqual([MONDAY, TUESDAY, WEDNESDAY, '2027-02-18']);
    expect(await freeTimes(world, professional, THURSDAY)).toContain('12:00');
  });

  await test.step("at the end of the month the accountant's file accounts for every cent", async () => {
    await professional.api.call('POST /reservations/direct', {
      body: { serviceId: paid.serviceId, from: at('09:00', '2027-02-26'), mode: 'store', clientName: 'Prova Scordata' },
    });
    await travelTo(at('18:00', '2027-02-28'));
    await link(page, 'Vendite').click();
    await expect(page.getByText('Una prenotazione diretta è da segnare come svolta')).toBeVisible();
    await button(page, 'Esporta').click();
    await expect(heading(page, 'Esporta gli incassi')).toBeVisible();
    await dialog.getByRole('radio', { name: 'CSV' }).check();
    await dialog.getByRole('radio', { name: 'Data dell’appuntamento' }).check();
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Scarica').click()]);
    const rows = parse<Record<string, string>>(await readFile(await download.path()), {
      bom: true,
      delimiter: ';',
      columns: true,
    });
    const sales = rows.filter(({ Tipo }) => Tipo);
    expect(sales.map((row) => [row.Cliente, row.Tipo, row.Lordo, row.Commissione, row.Netto])).toEqual([
      ['Prova Telefono', 'Prenotazione diretta', '60,00', '0,00', '60,00'],
      ['Prova Uno', 'Prestazione svolta', '60,00', '9,00', '51,00'],
      ['Prova Due', 'Assenza', '60,00', '9,00', '51,00'],
      ['Prova Uno', 'Prestazione svolta', '60,00', '9,00', '51,00'],
      ['Prova Due', 'Rimborsata per intero', '0,00', '0,00', '0,00'],
      ['Prova Uno', 'Pagata, non convalidata', '60,00', '9,00', '51,00'],
    ]);
  });
});
