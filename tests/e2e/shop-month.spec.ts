import { bookAndPay, bookDirect, hold, of, scan } from '#tests/support/bookings.ts';
import { DUOMO, hours } from '#tests/support/people.ts';
import { centsOf, csvRows, xlsxTotals } from '#tests/support/sales-files.ts';
import { at } from '#tests/support/times.ts';
import { column, entry, openPractice, spot } from './support/agenda.ts';
import { button, link } from './support/customer-path.ts';
import { expect, expectAccessible, test } from './support/fixtures.ts';
import { exported, printed } from './support/paper.ts';

// Away from the demo's server: a month goes by on the clock.
test.use({ settings: { DEMO_DATA: 'off' } });

const march = (day: number, time: string) => at(time, `2027-03-${String(day).padStart(2, '0')}`);
const total = (amounts: number[]) => amounts.reduce((all, amount) => all + amount, 0);

test("a physiotherapist's month at the shop adds up in the report and in both exports", async ({ page, server }) => {
  await server.setClock(at('12:00', '2027-02-22'));
  const { professional, first, second } = await openPractice(page, server, {
    schedule: { days: hours('09:00', '13:00'), closesOnHolidays: false },
    service: { price: 5500, homePrice: 8000 },
  });
  const { api } = professional;
  const dialog = page.getByRole('dialog');
  const inDialog = (name: string | RegExp) => dialog.getByRole('button', { name, exact: true });
  const taken = { Online: [] as number[], Contanti: [] as number[], POS: [] as number[], Bonifico: [] as number[] };
  const commissions: number[] = [];

  const close = ({ performedServiceId: id }: { performedServiceId: string }, paidWith: 'cash' | 'later' = 'later') =>
    api.call('PUT /performed-services/:id', { params: { id }, body: { performedStatus: 'performed', paidWith } });
  async function travelTo(now: string, path: string) {
    await server.setClock(now);
    await page.goto(`/#/professional/${path}`);
    await page.reload();
  }
  async function answer({ _id }: { _id: string }, choice: string) {
    await page.goto(`/#/professional/reservations/${_id}/info`);
    await button(page, 'Segna come svolto').click();
    await inDialog(choice).click();
  }

  const regular = await bookDirect(professional, at('09:00', '2027-02-22'), { clientName: 'Prova Fedele' });
  await close(regular, 'cash');
  const monday = column(page, 'lunedì');
  await travelTo(march(1, '08:00'), 'home?view=week');

  await test.step('a phone booking takes one click, the name and Enter twice', async () => {
    await spot(monday, '09:00').click();
    await expect(dialog.getByRole('combobox', { name: 'Cliente' })).toBeFocused();
    await page.keyboard.type('Prova Telefono');
    await expect(page.getByRole('option', { name: 'Aggiungi «Prova Telefono»' })).toBeVisible();
    await page.keyboard.press('Enter');
    await page.keyboard.press('Enter');
    await expect(entry(monday, /^09:00 – 10:00, Prova Telefono/)).toBeVisible();
  });

  const { _id: cycleClient } = await api.call('POST /clients', { body: { name: 'Prova Ciclo' } });
  await test.step('a cycle is sold once, and booked on Mondays and Thursdays', async () => {
    await link(page, 'Altri strumenti').click();
    await button(page, 'Vendi un pacchetto').click();
    await dialog.getByRole('combobox', { name: 'Cliente' }).fill('ciclo');
    await page.getByRole('option', { name: 'Prova Ciclo', exact: true }).click();
    await dialog.getByLabel('Sedute', { exact: true }).fill('10');
    await dialog.getByLabel('Prezzo del pacchetto').fill('480');
    await inDialog('POS').click();
    await inDialog(/^Vendi e incassa 480,00/).click();
    await expect(dialog).toBeHidden();
    taken.POS.push(48_000);

    await page.goto('/#/professional/home?view=week');
    await spot(monday, '11:00').click();
    await dialog.getByRole('combobox', { name: 'Cliente' }).fill('ciclo');
    await page.getByRole('option', { name: 'Prova Ciclo', exact: true }).click();
    await dialog.getByText('Ripetizione e note').click();
    await dialog.getByLabel('Ripeti', { exact: true }).selectOption({ label: 'Per 4 settimane' });
    await inDialog('gio').click();
    await inDialog('Prenota 8 date').click();
    await expect(entry(column(page, 'giovedì'), /Prova Ciclo/)).toBeVisible();
  });

  const { url } = await api.call('PUT /own-link', { body: { allowsPayAtShop: true } });
  const linkKey = url.split('invito=')[1];
  const home = { mode: 'home' as const, address: 'Via Torino 2, Milano', coordinates: DUOMO };
  const online = [
    await bookAndPay(first, professional, march(2, '09:00'), home),
    await bookAndPay(second, professional, march(2, '11:00'), { linkKey }),
  ];
  taken.Online.push(8000, 5500);
  // 15% from the marketplace, and 3% from the professional's own poster.
  commissions.push(1200, 165);
  const atShop = await hold(second, professional, march(3, '09:00'), { paysAtShop: true });
  const inPart = await bookDirect(professional, march(3, '10:30'), { clientId: regular.clientId });
  const friend = await bookDirect(professional, march(3, '12:00'), { clientName: 'Prova Amico' });
  const debtor = await bookDirect(professional, march(4, '09:00'), { clientName: 'Prova Debito' });
  const [phoned] = await api.call('GET /reservations', { query: { sort: 'from', 'from.$gte': march(1, '00:00') } });

  await test.step('one tap says how each visit was paid, and the till knows who owes', async () => {
    await travelTo(march(4, '13:00'), 'till');
    for (const visit of online) await scan(professional, visit);
    for (const [visit, choice] of [
      [phoned!, 'Contanti'],
      [atShop, 'Bonifico'],
      [friend, 'Gratis'],
      [debtor, 'Non ancora'],
    ] as const) {
      await answer(visit, choice);
      await expect(dialog).toBeHidden();
    }
    await answer(inPart, 'Ha pagato solo una parte');
    await dialog.getByLabel('Importo').fill('20');
    await inDialog(/^Incassa 20,00/).click();
    await expect(dialog).toBeHidden();
    taken.Contanti.push(5500, 2000);
    taken.Bonifico.push(5500);

    await link(page, 'Cassa').click();
    const owing = page.getByRole('region', { name: 'Da incassare' });
    await expect(owing.getByRole('listitem')).toHaveText([/Prova Fedele.*35,00/, /Prova Debito.*55,00/]);
    await expectAccessible(page);
    await owing.getByRole('button', { name: /Prova Fedele/ }).click();
    await inDialog(/^Incassa/).click();
    await inDialog('POS').click();
    await inDialog(/^Incassa 35,00/)
      .last()
      .click();
    await expect(page.getByText(/Hai incassato 35,00/)).toBeVisible();
    taken.POS.push(3500);

    await page.goto('/#/professional/till/closing?day=03/03/2027');
    await expect(page.getByRole('article')).toContainText(/Contanti.*20,00.*Bonifico.*55,00.*75,00/);
  });

  await test.step('sessions done and missed use the package, and the last two are refunded', async () => {
    const sessions = await api.call('GET /reservations', { query: { clientId: cycleClient, sort: 'from' } });
    await travelTo(march(31, '18:00'), 'day-sheet?day=11/03/2027');
    await expect(page.getByRole('article')).toContainText('Seduta 4 di 10');
    await api.call('POST /reservations/:id/noShow', of(sessions[3]!));
    for (const session of sessions.toSpliced(3, 1)) await close(session);

    await page.goto(`/#/professional/clients/${cycleClient}`);
    await expect(button(page, 'Vendi il prossimo')).toBeVisible();
    await link(page, /8 di 10 usate/).click();
    await button(page, 'Rimborsa le sedute non usate').click();
    await inDialog(/^Rimborsa 96,00/).click();
    await expect(dialog).toBeHidden();
    taken.POS.push(-9600);
  });

  await test.step('the screen, the printed report and the exports all give the sum', async () => {
    const gross = total(Object.values(taken).flat());
    const totals = [gross, total(commissions), gross - total(commissions)];
    const byMethod = Object.values(taken).map(total);
    const amountsIn = (text = '') => text.match(/-?[\d.]+,\d\d(?!%)/g)?.map(centsOf);

    await link(page, 'Profilo').click();
    const figures = page.getByRole('region', { name: 'I numeri del mese' });
    // 14 visits and a no-show, of an hour each, in 31 mornings of four hours.
    await expect(figures).toContainText(
      /Visite svolte14.*Clienti nuovi6.*Clienti di ritorno1.*Occupazione12,1%15 ore su 124Assenze6,7%1 su 15/,
    );
    expect(amountsIn(await figures.getByRole('definition').first().innerText())).toEqual([gross]);
    expect(amountsIn(await figures.getByLabel('Incassi per metodo').innerText())).toEqual(byMethod);

    await link(page, 'Vendite').click();
    expect((await xlsxTotals(await exported(page, 'Excel'))).slice(3)).toEqual(totals);
    const rows = csvRows(await exported(page, 'CSV'));
    const columns = [
      'Lordo',
      'Commissione',
      'Netto',
      'Lordo online',
      'Lordo in contanti',
      'Lordo con POS',
      'Lordo con bonifico',
    ];
    expect(columns.map((name) => total(rows.map((row) => centsOf(row[name]!))))).toEqual([...totals, ...byMethod]);

    await link(page, 'Report del mese').click();
    await expect(page.getByRole('article')).toContainText('Totale del mese');
    const paper = (await printed(page, 'month')).pages.join('');
    const after = (label: string) => amountsIn(new RegExp(`^ *${label}(.*)`, 'm').exec(paper)?.[1]);
    expect(after('Totale del mese, in euro')?.slice(-3)).toEqual(totals);
    expect(Object.keys(taken).flatMap((method) => after(`${method}  `))).toEqual(byMethod);
    expect(paper).toMatch(/12,1% +6,7%/);

    await button(page, 'Solo online').click();
    await expect(page.getByRole('row', { name: /^Totale del mese/ })).toContainText(/135,0013,65121,35$/);
  });
});
