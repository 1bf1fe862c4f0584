import type { Locator, Page } from '@playwright/test';
import { bookDirect, of } from '#tests/support/bookings.ts';
import { BUYER, paidAtTill, setUpInvoices } from '#tests/support/invoices.ts';
import { at } from '#tests/support/times.ts';
import { openPractice } from './support/agenda.ts';
import { button, link } from './support/customer-path.ts';
import { expectSoundDialog, focusIn } from './support/dialogs.ts';
import { expect, expectAccessible, logIn, test, watchForFaults } from './support/fixtures.ts';
import { loseAnswer, offline } from './support/lost-answer.ts';
import { START } from './support/server.ts';
import { TOURS, visit, walkTo } from './support/tour.ts';

// A server of its own: a test that moves the shared one's clock by days ends the demo's open requests.
test.use({ settings: { SANDBOX_CLOCK: START } });

const NARROWEST = { width: 320, height: 640 };
const CARE = { service: { isHealthCare: true } };

/** Both clicks land before the button is drawn as busy. */
const clickTwice = (target: Locator) =>
  target.evaluate((element) => {
    for (const detail of [1, 2])
      element.dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true, detail }));
  });

const expectFocusKept = (page: Page) => focusIn(page.getByRole('main'));

test('the till and a package outlive Back, a lost answer, a double click and a second tab', async ({
  page,
  context,
  server,
}) => {
  const { professional } = await openPractice(page, server);
  const { api } = professional;
  const done = await bookDirect(professional, at('09:00', '2027-02-03'));
  const body = { performedStatus: 'performed', paidWith: 'later' } as const;
  await api.call('PUT /performed-services/:id', { params: { id: done.performedServiceId }, body });
  const paidSoFar = async () =>
    (await api.call('GET /bills/:id', of(done))).payments.map(({ amount }) => amount).toSorted((a, b) => a - b);
  const taking = (tab: Page) => tab.getByRole('dialog', { name: 'Registra un pagamento' });
  async function startTaking(tab: Page, amount: string) {
    await visit(tab, '/professional/till');
    await tab.getByRole('region', { name: 'Da incassare' }).getByRole('button').click();
    await button(tab, 'Incassa').click();
    await taking(tab).getByLabel('Importo').fill(amount);
  }

  await test.step('a part payment whose answer is lost is taken once, also after a reload', async () => {
    await startTaking(page, '10');
    await loseAnswer(page, '/reservations/*/payments');
    await button(page, /^Incassa 10,00/).click();
    await expect(taking(page)).toContainText(/risultano pagati 10,00/);
    await startTaking(page, '10');
    await clickTwice(button(page, /^Incassa 10,00/));
    await expect(taking(page)).toBeHidden();
    expect(await paidSoFar()).toEqual([1000]);
  });

  await test.step('what another tab has taken cannot be taken again', async () => {
    const other = await context.newPage();
    const faults = watchForFaults(other);
    await startTaking(other, '50');
    await startTaking(page, '50');
    await button(page, /^Incassa 50,00/).click();
    await expect(taking(page)).toBeHidden();
    await page.keyboard.press('Escape');
    await expectFocusKept(page);
    await expect(taking(other).getByText('Nel frattempo è stato saldato')).toBeVisible();
    expect(await paidSoFar()).toEqual([1000, 5000]);
    expect(faults).toEqual([]);
    await other.close();
  });

  await test.step('Back asks before it loses a sale, and a lost answer sells once', async () => {
    await link(page, 'Altri strumenti').click();
    await button(page, 'Vendi un pacchetto').click();
    await page.getByRole('combobox', { name: 'Cliente' }).fill('prova tel');
    await page.getByRole('option', { name: 'Prova Telefono', exact: true }).click();
    await page.getByLabel('Sedute', { exact: true }).fill('4');
    await page.evaluate(() => history.back());
    await button(page, 'Continua a scrivere').click();
    await loseAnswer(page, '/**/packages');
    await button(page, /^Vendi e incassa/).click();
    await expect(offline(page)).toBeVisible();
    await clickTwice(button(page, /^Vendi e incassa/));
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expectFocusKept(page);
    expect(await api.call('GET /packages')).toHaveLength(1);
  });

  await test.step('a refund of some sessions whose answer is lost is made once', async () => {
    const [sold] = await api.call('GET /packages');
    await visit(page, `/professional/till/packages/${sold!._id}`);
    await button(page, 'Rimborsa le sedute non usate').click();
    await page.getByLabel('Sedute da rimborsare').fill('1');
    await loseAnswer(page, '/packages/*/refund');
    const refund = page.getByRole('dialog').getByRole('button', { name: /^Rimborsa/ });
    await refund.click();
    await expect(offline(page)).toBeVisible();
    // The page behind has read the package again, and the second try must not start from there.
    await expect(page.getByText(/3 da fissare/)).toBeAttached();
    await refund.click();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    expect((await api.call('GET /packages/:id', of(sold!))).remaining).toBe(3);
  });
});

test("a month's invoices are issued once, whatever happens to the tab", async ({ page, server }) => {
  const { professional } = await openPractice(page, server, CARE);
  const { api } = professional;
  const { _id: clientId } = await api.call('POST /clients', { body: { name: 'Mario Rossi', ...BUYER } });
  await paidAtTill(professional, at('09:00', '2027-02-10'), { clientId });
  await server.setClock(at('09:00', '2027-02-04'));
  await setUpInvoices(professional);
  for (const day of [11, 12, 13]) await paidAtTill(professional, at('09:00', `2027-02-${day}`), { clientId });
  const issued = async () => (await api.call('GET /invoices')).length;
  const rows = page.getByRole('button', { name: /^Emetti fattura/ });

  await test.step('what was taken before invoicing began waits behind a chip, which a reload keeps', async () => {
    await visit(page, '/professional/invoices/to-issue');
    await expect(rows).toHaveCount(3);
    await button(page, /^Anche i precedenti/).click();
    await page.reload();
    await expect(rows).toHaveCount(4);
    await button(page, /^Anche i precedenti/).click();
    await expect(rows).toHaveCount(3);
  });

  await test.step('one, with a double click', async () => {
    await rows.first().focus();
    await clickTwice(rows.first());
    await expect(page.getByRole('dialog', { name: /^Fattura 1/ })).toBeVisible();
    await expect(rows).toHaveCount(0);
    await page.keyboard.press('Escape');
    await expect(rows).toHaveCount(2);
    await expectFocusKept(page);
    expect(await issued()).toBe(1);
  });

  await test.step('the rest, with a lost answer', async () => {
    await button(page, 'Fattura tutto il mese').click();
    await loseAnswer(page, '/invoice-batch');
    await button(page, 'Emetti 2 fatture').click();
    await expect.poll(issued).toBe(3);
    await expect(page.getByRole('dialog')).toContainText('Hai emesso 2 fatture');
    await button(page, 'Fatto').click();
    await expectFocusKept(page);
    await page.reload();
    await expect(page.getByRole('heading', { name: 'Niente da fatturare' })).toBeVisible();
    expect(await issued()).toBe(3);
  });
});

test.describe('on the narrowest phone', () => {
  test.use({ viewport: NARROWEST });

  test("the dialogs of a month's end are accessible, and work with the keyboard alone", async ({ page, server }) => {
    const api = await logIn(page, server, 'professional');
    const [sold] = await api.call('GET /packages', { query: { only: 'open' } });
    const row = (text: RegExp) => page.getByRole('main').getByRole('button', { name: text }).first();
    const openers: [path: string, ...names: RegExp[]][] = [
      ['till', /Contanti/, /^Vendi un pacchetto/],
      [`till/packages/${sold!._id}`, /^Rimborsa le sedute/],
      [`clients/${sold!.clientId}?tab=diary`, /^Scrivi una nota/, /^Unisci a un altro/],
      ['clients/duplicates', /^Unisci/],
      ['invoices?month=2027-01', /Fattura \d/],
      ['invoices/to-issue', /^Fattura tutto il mese/],
      ['invoices/sistema-ts', /^Inserisci le credenziali/, /^Segna come già comunicati/],
      ['profile/sales', /^Esporta/],
      ['calendars', /^Collega un calendario/, /^Scollega/],
    ];
    for (const [path, ...names] of openers) {
      await visit(page, `/professional/${path}`);
      for (const name of names) await test.step(`${path}: ${name}`, () => expectSoundDialog(page, row(name)));
    }
  });

  test("nothing of a professional's screens is wider, or lies under the sandbox's badge", async ({ page, server }) => {
    for (const path of await TOURS.professional(page, server)) {
      await walkTo(page, path);
      expect
        .soft(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), path)
        .toBeLessThanOrEqual(0);
    }
    const [badge, header] = [page.getByText(/^Sandbox:/), page.getByRole('banner')];
    const bottomOf = (part: Locator) => part.evaluate((element) => element.getBoundingClientRect().bottom);
    expect(await bottomOf(badge)).toBeLessThanOrEqual(await bottomOf(header));
    await expectAccessible(page);
  });
});
