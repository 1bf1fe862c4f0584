import { globSync, readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import type { ItemOf, ListRoute } from '#contract/client.ts';
import * as pages from '#domain/backoffice-pages.ts';
import { button, heading } from './support/customer-path.ts';
import { expectSoundDialog, focusIn } from './support/dialogs.ts';
import { apiOf, expect, expectAccessible, test } from './support/fixtures.ts';
import { loseAnswer, offline } from './support/lost-answer.ts';
import { type Server, START } from './support/server.ts';

// A server of its own: these tests use up the demo's cases and change its catalogue.
test.use({ settings: { DEMO_DATA: 'on', LOG_LEVEL: 'silent' } });

const CUSTOMER = 'cliente@example.com';
const REASON = { Motivo: 'Verificato al telefono' };
const names = (name: string) => ({ 'Nome in italiano': name, 'Nome in inglese': `${name} EN` });

async function enter(page: Page, server: Server) {
  await page.goto('/backoffice');
  await button(page, 'Entra come amministratore demo').click();
  await expect(heading(page, 'Da fare')).toBeVisible();
  const api = apiOf(
    server,
    JSON.parse((await page.evaluate(() => localStorage.getItem('premura-backoffice:session')))!),
  );
  const accountOf = async (q: string) => (await api.call('GET /backoffice/accounts', { query: { q } }))[0]!._id;
  const audited = async () => (await api.list('GET /backoffice/audit')).total;
  return { api, accountOf, audited };
}

async function open(page: Page, path: string) {
  await page.goto(`/backoffice?${crypto.randomUUID()}#${path}`);
  await expect(page.locator('main h1')).toBeVisible();
  await expect(page.getByText('Caricamento…')).toHaveCount(0);
}

type Fields = Record<string, string>;
type Errand = [path: string, opener: string | RegExp, fields: Fields];

async function fill(page: Page, fields: Fields) {
  for (const [label, value] of Object.entries(fields)) {
    const field = page.getByRole('dialog').getByLabel(label, { exact: true });
    await (label === 'Porta a' ? field.selectOption(value) : field.fill(value));
  }
}

/** The sandbox has no refund or mail that fails by itself. */
async function pretendTroubles(page: Page) {
  const row = { _id: 'a'.repeat(24), createdAt: START };
  const pretend = <R extends ListRoute>(route: R, item: Partial<ItemOf<R>>) =>
    page.route(`**/api${route.slice(4)}?*`, (asked) => asked.fulfill({ json: [item], headers: { 'odin-count': '1' } }));
  const [name, reservationId, amount] = ['Anna Neri', row._id, 6000];
  const customer = { _id: row._id, name, email: CUSTOMER };
  await pretend('GET /backoffice/refunds', { ...row, status: 'Failed', amount, reservationId, customer });
  await pretend('GET /backoffice/transfers', { ...row, name, amount, reservationId, failureCause: 'account' });
  await pretend('GET /backoffice/debts', { ...row, name, owed: amount });
  await pretend('GET /backoffice/mail', { ...row, to: CUSTOMER, kind: 'lead', attempts: 3, failure: '550' });
}

test('every dialog works by keyboard, outlives a reload, and acts once after a lost answer and a double click', async ({
  page,
  server,
}) => {
  test.setTimeout(900_000);
  const { api, accountOf, audited } = await enter(page, server);
  const [customer, professional] = [await accountOf(CUSTOMER), await accountOf('professionista@example.com')];
  const visits = await api.call('GET /backoffice/reservations', { query: { q: CUSTOMER } });
  const visit = pages.reservation(visits.find(({ state }) => state === 'confirmed')!._id);
  const dispute = (await api.call('GET /backoffice/cases')).find(({ kind }) => kind === 'dispute')!;
  const [waiting] = await api.call('GET /backoffice/registrations');
  const [approved] = await api.call('GET /backoffice/registrations', { query: { status: 'approved' } });
  const category = pages.category(
    (await api.call('GET /backoffice/categories')).find(({ name }) => name === 'Massaggi')!._id,
  );
  const errands: Errand[] = [
    [pages.oneCase(dispute._id), 'Rileggi le prove e invia', {}],
    [visit, 'Rimborsa', { 'Importo da rimborsare': '10', ...REASON }],
    [visit, 'Annulla la visita', REASON],
    [pages.registration(waiting!._id), 'Non risulta: respingi', REASON],
    [pages.registration(approved!._id), 'Ritira la verifica', REASON],
    [pages.coupons, 'Regala un coupon', { 'Email del cliente': CUSTOMER, Sconto: '5', ...REASON }],
    [pages.coupons, 'Ritira il coupon', REASON],
    [pages.account(customer), 'Sospendi', REASON],
    [pages.account(customer), 'Riattiva', REASON],
    [pages.account(professional), 'Modifica i dati fiscali', { 'Via e numero': 'Via Dante 7', ...REASON }],
    [pages.account(professional), /^Riemetti la fattura/, REASON],
    [pages.commission, 'Cambia il primo mese', REASON],
    [pages.catalogue, 'Nuova categoria', names('Logopedia')],
    [pages.catalogue, 'Imposta', { Percentuale: '4' }],
    [category, 'Modifica la categoria', names('Massaggio')],
    [category, 'Nuova specialità', names('Ayurveda')],
    [category, 'Modifica Ayurveda', names('Ayurvedico')],
    [category, 'Nuova commissione', { 'Nome della commissione': 'Ridotta', Percentuale: '9' }],
    [category, 'Modifica Ridotta', { Percentuale: '8' }],
    [category, /^Richied/, REASON],
    [category, 'Non richiederla più', REASON],
    [pages.words, 'Nuove frasi', { Frasi: '0 zurlo', 'Porta a': 'Fisioterapia' }],
    [pages.words, /^Modifica 0 zurlo/, { Frase: '0 zurli' }],
    [pages.words, /^Elimina 0 zurli/, {}],
  ];
  const [dialog, main] = [page.getByRole('dialog'), page.locator('main')];
  const opened = new Set<string | undefined>();

  async function begin([path, name, fields]: Errand) {
    await open(page, path);
    const opener = main.getByRole('button', { name, exact: true }).first();
    await expectSoundDialog(page, opener);
    await opener.click();
    await expect(dialog).toBeVisible();
    opened.add(/\bdo=([\w-]+)/.exec(page.url())?.[1]);
    await fill(page, fields);
    await page.reload();
    await expect(dialog).toBeVisible();
    await expect(page.getByText('Caricamento…')).toHaveCount(0);
    if (fields.Motivo) await expect(dialog.getByLabel('Motivo')).toHaveValue(fields.Motivo);
  }

  for (const errand of errands) {
    await test.step(String(errand[1]), async () => {
      await begin(errand);
      const before = await audited();
      const submit = dialog.locator('button[type=submit]');
      await loseAnswer(page, '/backoffice/**');
      await submit.click();
      // Where the page that is read again shows the outcome, there is nothing to press a second time.
      if (errand[0] !== pages.oneCase(dispute._id)) {
        await expect(offline(page)).toBeVisible();
        await submit.dblclick();
      }
      await expect(dialog).toHaveCount(0);
      await focusIn(main);
      expect(await audited()).toBe(before + 1);
    });
  }

  await pretendTroubles(page);
  for (const [path, name] of [
    [pages.money, 'Pagato in altro modo'],
    [pages.money, 'Chiudi il debito'],
    [pages.mail, 'Non inviarla'],
  ] as const) {
    await begin([path, name, REASON]);
    await button(page, 'Non ora').click();
    await focusIn(main);
    await expectAccessible(page);
  }

  const code = globSync('src/renderer/backoffice/**/*.tsx').map((file) => readFileSync(file, 'utf8'));
  const declared = [...code.join('').matchAll(/<Opened(?:On)? action="([\w-]+)"/g)].map(([, action]) => action);
  expect(opened).toEqual(new Set(declared));
});

test('Back asks before losing a reason, a second tab learns what the first did, and a row that goes leaves the focus near', async ({
  page,
  context,
  server,
}) => {
  const { api, audited } = await enter(page, server);
  const claim = (await api.call('GET /backoffice/cases')).find(({ kind }) => kind === 'absence')!;
  const [other, before] = [await context.newPage(), await audited()];
  for (const [tab, outcome] of [
    [other, /^Rimborsa tutto/],
    [page, 'Nessun rimborso'],
  ] as const) {
    await open(tab, pages.oneCase(claim._id));
    await tab.getByRole('radio', { name: outcome }).check();
    await tab.getByLabel('Motivo').fill(tab === page ? 'La visita si è svolta' : 'Lo studio era chiuso');
  }
  await button(page, 'Chiudi la segnalazione').dblclick();
  await expect(page.getByText('Decisione inviata alle parti').first()).toBeVisible();
  await focusIn(page.locator('main'));
  await button(other, /^Rimborsa .+ e chiudi/).click();
  await expect(other.locator('main')).toContainText(
    /non è stato inviato:«Lo studio era chiuso».*La visita si è svolta/,
  );
  await other.close();

  await page.getByRole('link', { name: /^Messaggi/ }).click();
  await button(page, 'Segna come risolto').press('Enter');
  await expect(heading(page, 'Hai risposto a tutti')).toBeVisible();
  await focusIn(page.locator('main'));
  expect(await audited()).toBe(before + 2);

  await page.getByRole('link', { name: 'Coupon' }).click();
  await button(page, 'Regala un coupon').click();
  await fill(page, REASON);
  await page.evaluate(() => history.back());
  await button(page, 'Continua a scrivere').click();
  await expect(page.getByLabel('Motivo')).toHaveValue(REASON.Motivo);
});

test('a list of more than 100 reaches its last row by keyboard, and keeps its page', async ({ page, server }) => {
  test.slow();
  const { api, accountOf } = await enter(page, server);
  const q = await accountOf('professionista@example.com');
  const [main, month] = [page.locator('main'), '2026-12'];
  for (const [path, list, { total }] of [
    [
      `${pages.registrations}?show=approved`,
      main,
      await api.list('GET /backoffice/registrations', { query: { status: 'approved' } }),
    ],
    [`${pages.dac7}?year=2026`, main, await api.list('GET /backoffice/dac7/sellers', { query: { year: 2026 } })],
    [
      `${pages.commission}?show=month&month=${month}`,
      main,
      await api.list('GET /backoffice/commission-invoices', { query: { month } }),
    ],
    [
      pages.account(q),
      page.getByRole('region', { name: 'Prenotazioni' }),
      await api.list('GET /backoffice/reservations', { query: { q } }),
    ],
  ] as const) {
    expect(total, path).toBeGreaterThan(100);
    await open(page, path);
    const [rows, next] = [list.getByRole('listitem'), list.getByRole('button', { name: 'Pagina successiva' })];
    const size = await rows.count();
    const last = Math.ceil(total / size);
    await next.focus();
    for (let turned = 2; turned <= last; turned++) {
      const shown = await rows.allTextContents();
      await page.keyboard.press('Enter');
      await expect(list.getByText(`Pagina ${turned} di ${last}`)).toBeVisible();
      await expect.poll(() => rows.allTextContents()).not.toEqual(shown);
      await expect(rows.first()).toBeInViewport();
    }
    await page.reload();
    await expect(rows).toHaveCount(total - (last - 1) * size);
  }
});
