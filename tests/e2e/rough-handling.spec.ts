import { button, confirmAndPay, heading, link, notes, payByCard, summary, times } from './support/customer-path.ts';
import { apiOf, expect, logIn, newCustomer, PASSWORD, test } from './support/fixtures.ts';
import { type Server, START } from './support/server.ts';

test.use({ reducedMotion: 'no-preference' });

/** A shop in Roma and the first of its days that is open for most of it, a week ahead or more. */
async function findShop(server: Server, rank: number) {
  const api = apiOf(server);
  for (let days = 7; ; days++) {
    const date = new Date(Date.parse(START) + days * 86_400_000).toISOString().slice(0, 10);
    const shops = await api.call('GET /professional-datas/shops', { query: { near: '12.49,41.9,20', date } });
    const shop = shops.filter(({ laterStarts }) => laterStarts.length === 3)[rank];
    if (shop?.firstSlot) {
      const { serviceId, from } = shop.firstSlot;
      return {
        serviceId,
        from,
        calendar: `/#/reservation/book/${shop._id}/${serviceId}?reservationMode=store&day=${date}`,
      };
    }
  }
}

test('back, reload, a second tab and a double click lose nothing and book once', async ({ page, context, server }) => {
  const api = await logIn(page, server, 'user', await newCustomer(server));
  const { calendar } = await findShop(server, 0);
  await page.goto(calendar);
  const time = await times(page).first().innerText();
  await times(page).first().click();
  await button(page, 'Conferma').click();
  await notes(page).fill('Prima visita');
  await page.goBack();
  await page.reload();
  await expect(button(page, time)).toHaveAttribute('aria-pressed', 'true');
  await page.goForward();
  await expect(notes(page)).toHaveValue('Prima visita');

  const second = await context.newPage();
  await second.goto(calendar);
  await times(second).last().click();
  await button(second, 'Conferma').click();
  await expect(confirmAndPay(second)).toBeVisible();
  await page.reload();
  await expect(summary(page)).toContainText(`${time} – `);

  await confirmAndPay(page).dblclick();
  await expect(heading(page, 'Paga con carta')).toBeVisible();
  await page.goBack();
  await expect(heading(page, 'Completa il pagamento')).toBeVisible();
  const [hold, ...others] = await api.call('GET /reservations');
  expect([hold?.additionalInfo, others]).toEqual(['Prima visita', []]);

  await second.goto(`/#/payment-success/${hold?._id}`);
  await expect(heading(second, 'Non risulta ancora un pagamento')).toBeVisible();
  await page.goBack();
  await link(page, 'Riprendi').click();
  await confirmAndPay(page).click();
  await payByCard(page);
  await expect(heading(second, 'Prenotazione confermata')).toBeVisible();
});

test('a dropped network, an ended login and a slot taken meanwhile each say so and keep the notes', async ({
  page,
  context,
  server,
}) => {
  const rival = await logIn(page, server, 'user', await newCustomer(server));
  const email = await newCustomer(server);
  const api = await logIn(page, server, 'user', email);
  const { calendar, serviceId, from } = await findShop(server, 1);
  await page.goto(calendar);
  await times(page).first().click();
  await button(page, 'Conferma').click();
  await notes(page).fill('Citofono 12');

  await context.setOffline(true);
  await confirmAndPay(page).click();
  await expect(page.getByText('Non riusciamo a raggiungere Premura').first()).toBeVisible();
  await context.setOffline(false);

  await api.call('DELETE /auth/session');
  await page.reload();
  await expect(page.getByText('La sessione è scaduta')).toBeVisible();
  await page.getByLabel('Email').fill(email);
  await button(page, 'Password dimenticata?').click();
  await button(page, 'Invia il link').click();
  await expect(page.getByText(`Se ${email} è registrata`)).toBeVisible();
  await button(page, 'Ho capito').click();
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await button(page, 'Accedi').click();
  await expect(confirmAndPay(page)).toBeVisible();

  await rival.call('POST /reservations', { body: { serviceId, from, mode: 'store' } });
  await confirmAndPay(page).click();
  await expect(page.getByText('Non è stato possibile effettuare la prenotazione').first()).toBeVisible();
  await expect(button(page, 'Conferma')).toBeDisabled();
  await times(page).last().click();
  await button(page, 'Conferma').click();
  await expect(notes(page)).toHaveValue('Citofono 12');

  await page.route('**/api/payments/**', (route) => route.abort(), { times: 1 });
  await confirmAndPay(page).click();
  await link(page, 'Riprova il pagamento').click();
  await button(page, 'Rinuncia all’orario').click();
  await expect(link(page, 'Scegli un orario')).toBeVisible();
});

test('an open tab reloads itself when the network is back, and when a deployment has removed its files', async ({
  context,
  server,
}) => {
  // Not the watched page: the files that fail to load are reported on the console.
  const tab = await context.newPage();
  await tab.goto('/');
  await expect(button(tab, 'Fisioterapia')).toBeVisible();

  await context.setOffline(true);
  await link(tab, 'Chi siamo').click();
  await button(tab, 'Riprova').click();
  await expect(tab.getByText('Non riusciamo a raggiungere Premura')).toBeVisible();
  const reloaded = tab.waitForEvent('load');
  await context.setOffline(false);
  await reloaded;
  await expect(tab).toHaveTitle(/^Chi siamo/);

  let reloads = 0;
  await tab.route('**/assets/**', (route) => (reloads > 0 ? route.continue() : route.fulfill({ status: 404 })));
  await tab.route(`${server.url}/`, (route) => {
    if (!route.request().isNavigationRequest())
      return route.fulfill({ body: '<script type="module" src="./assets/index-next.js"></script>' });
    reloads++;
    return route.continue();
  });
  await link(tab, 'Accedi o registrati').click();
  await expect(heading(tab, 'Accedi a Premura')).toBeVisible();
  expect(reloads).toBe(1);
});
