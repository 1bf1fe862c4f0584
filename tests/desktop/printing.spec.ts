import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as pages from '#domain/pages.ts';
import { bookAndPay, bookDirect, scan } from '#tests/support/bookings.ts';
import { invoiceVisit, setUpInvoices } from '#tests/support/invoices.ts';
import { misplacedInk, pdfText } from '#tests/support/paper.ts';
import { centsOf } from '#tests/support/sales-files.ts';
import { at } from '#tests/support/times.ts';
import { expect, test } from './practice.ts';
import type { Probes } from './rig/host.ts';
import { savedPdf } from './support/saved-pdf.ts';

// The months of 0, 1 and 300 sales are in `tests/e2e/office.spec.ts`: the page is the same, and here main prints it.
test('the report is saved as an A4 PDF with the totals of the API, and with no network each print says how old it is', async ({
  computer,
  people: { professional, customer },
}) => {
  await scan(professional, await bookAndPay(customer, professional, at('09:00')));
  await bookAndPay(customer, professional, at('10:00'));
  const direct = await bookDirect(professional, at('11:00'));
  await computer.start();
  const page = await computer.logIn(professional.email);

  await computer.choose('Report del mese');
  const report = await savedPdf(computer);
  const query = { from: at('00:00', '2027-02-01'), to: at('00:00', '2027-03-01'), by: 'payment' as const };
  const sales = await professional.api.call('GET /sales', { query });
  const totals = (['gross', 'commission', 'net'] as const).map((key) =>
    sales.reduce((sum, sale) => sum + sale[key], 0),
  );
  expect(totals).not.toContain(0);
  expect(/Totale del mese, in euro(.*)/.exec(report)?.[1]?.trim().split(/ +/).slice(-3).map(centsOf)).toEqual(totals);
  expect(report).toMatch(/febbraio 2027 +1 ?\/ ?\d/);

  computer.wire.set('down');
  await computer.choose('Stampa la giornata');
  // The report, which has the same button, stays on screen until the next page has loaded.
  await expect(page.getByRole('heading', { name: 'Stampa la giornata' })).toBeVisible();
  await expect(page.getByText('Sei offline')).toBeVisible();
  const day = await savedPdf(computer);
  expect(day).toMatch(/9 febbraio 2027.*09:00.*Ada Di Prova.*10:00/s);
  expect(day).not.toContain('Sei offline');
  const lastSync = 'Ultima sincronizzazione: 09/02/2027, ore 07:00';
  expect(day).toContain(lastSync);

  const open = (route: string) => page.evaluate((hash) => (location.hash = hash), route);
  const paper = page.getByRole('article', { name: 'Anteprima di stampa' });
  await open(pages.reservation(direct._id));
  await page.getByRole('button', { name: 'Incassa in anticipo' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Incassa' }).click();
  await expect(page.getByText('Hai incassato')).toBeVisible();
  await open(pages.tillClosing);
  await expect(paper).toContainText(new RegExp(`${lastSync}.*Tiene conto di 1 modifica`));
  await expect(paper.getByRole('row', { name: 'Prova Telefono' })).toContainText('In attesa di invio');
  await open(pages.salesReport);
  await expect(paper).toContainText(new RegExp(`${lastSync}.*Non comprende 1 modifica`));
  await open(`${pages.salesReport}?month=2026-12`);
  await expect(page.getByText('solo i report di questo mese e del precedente')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Salva come PDF' })).toBeDisabled();

  await open(pages.clients);
  const importing = page.getByText('Importa', { exact: true });
  await expect(importing).toHaveAttribute('aria-disabled', 'true');
  await expect(importing).toHaveAccessibleDescription('Serve la connessione');
  await page.getByRole('link', { name: 'Vendite Serve la connessione' }).click();
  await expect(page.getByRole('heading', { name: 'Serve la connessione' })).toBeVisible();
  computer.wire.set('up');
  await computer.choose('Sincronizza ora');
  await expect(page.getByRole('heading', { name: 'Le tue vendite' })).toBeVisible();
});

test('an invoice prints as its PDF looks', async ({ computer, people: { professional, customer } }) => {
  await setUpInvoices(professional);
  const { _id: id } = await invoiceVisit(professional, await bookAndPay(customer, professional, at('09:00')));
  await computer.start();
  const page = await computer.logIn(professional.email);
  const tray = computer.printed;

  await page.evaluate((route) => (location.hash = route), pages.invoices);
  await page.getByRole('button', { name: 'Fattura 1/2027' }).click();
  const print = page.getByRole('button', { name: 'Stampa', exact: true });
  await print.click();
  await expect.poll(() => existsSync(tray)).toBe(true);
  await expect(print).toBeEnabled();
  const original = await professional.api.call('GET /invoices/:id/pdf', { params: { id } });
  expect(await pdfText(readFileSync(tray))).toBe('\f');
  expect(await misplacedInk(await original.bytes(), readFileSync(tray))).toBeLessThan(0.25);
  await expect(page.locator('img[src^="data:image/png"]')).toHaveCount(0);
});

test('a print works, is cancelled, fails, or finds no printer and becomes a PDF', async ({ computer }) => {
  await computer.start();
  const page = await computer.window();
  await expect(page.getByLabel('Email')).toBeVisible();
  const pdf = join(computer.documents, 'Accedi a Premura.pdf');
  async function print(printer: Probes['printer'], answer = 0): Promise<string[]> {
    await computer.evaluate((_, next) => void Object.assign(probes, next), { printer, answer, questions: [] });
    await page.evaluate(() => premura!.call('print'));
    return computer.evaluate(() => probes.questions);
  }

  expect(await print('cancelled')).toEqual([]);
  expect(await print('jammed')).toEqual(['Non siamo riusciti a stampare']);
  expect([existsSync(computer.printed), existsSync(pdf)]).toEqual([false, false]);
  expect(await print('working')).toEqual([]);
  expect(execFileSync('pdfinfo', [computer.printed], { encoding: 'utf8' })).toContain('(A4)');

  expect(await print('none', 1)).toEqual(['Su questo computer non c’è una stampante']);
  expect(await pdfText(readFileSync(pdf))).toContain('Accedi a Premura');

  rmSync(pdf);
  mkdirSync(pdf);
  expect(await print('none', 1)).toContain('Non siamo riusciti a salvare il file');
});
