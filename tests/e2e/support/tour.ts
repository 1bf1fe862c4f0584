import { expect, type Page } from '@playwright/test';
import type { ApiClient } from '#contract/client.ts';
import type { Reservation } from '#contract/models/reservation.ts';
import { checkoutLink } from '#domain/links.ts';
import { apiOf, logIn, openAnew } from './fixtures.ts';
import type { Server } from './server.ts';

// Every screen of the web build, by who sees it, filled with the demo's data.

const NEAR_DUOMO = 'lat=45.4642&lng=9.19';

async function pick(api: ApiClient, wanted: Partial<Reservation>) {
  const all = await api.call('GET /reservations', { query: { sort: '-from', limit: 100 } });
  const found = all.find((each) => Object.entries(wanted).every(([key, value]) => each[key] === value));
  if (!found) throw new Error(`The demo has no reservation like ${JSON.stringify(wanted)}`);
  return found;
}

async function pickCase(api: ApiClient) {
  const [found] = await api.call('GET /cases');
  if (!found) throw new Error('The demo account has no case');
  return found._id;
}

async function findOffer(server: Server) {
  const api = apiOf(server);
  const category = (await api.call('GET /categories')).find(({ name }) => name === 'Fisioterapia')!;
  const [shop] = await api.call('GET /professional-datas/shops', {
    query: { near: '9.19,45.4642,20', categoryId: category._id },
  });
  const { serviceId, from } = shop!.firstSlot!;
  return { categoryId: category._id, slot: { professionalId: shop!._id, serviceId, from, mode: 'store' as const } };
}

async function asVisitor(_page: Page, server: Server) {
  const { categoryId, slot } = await findOffer(server);
  return [
    '/',
    '/menu',
    `/home-services?${NEAR_DUOMO}`,
    ...['store', 'home'].map((mode) => `/professionals?${NEAR_DUOMO}&categoryId=${categoryId}&reservationMode=${mode}`),
    ...['services', 'certifications', 'reviews'].map((tab) => `/professionals/${slot.professionalId}/${tab}`),
    `/reservation/book/${slot.professionalId}/${slot.serviceId}?reservationMode=store`,
    checkoutLink(slot),
    ...`login register/user register/professional password-reset/spent not-me/any stop-mail/any landing payments-return payment-setup
        how-it-works who-we-are contact-us assistance privacy-info cookie-policy terms terms-of-membership disclaimer
        company-data info?l=backofficeOnly scanner nowhere payment-failed`
      .split(/\s+/)
      .map((path) => `/${path}`),
  ];
}

async function asCustomer(page: Page, server: Server) {
  const api = await logIn(page, server, 'user');
  const coming = await pick(api, { state: 'confirmed', moveState: 'none' });
  const offered = await pick(api, { moveState: 'offered' });
  const [done, cancelled] = [await pick(api, { state: 'performed' }), await pick(api, { state: 'cancelled' })];
  return [
    ...'home menu profile change-password email confirm-email/spent security favourites notifications agenda purchased-services purchased-services/invoices'
      .split(' ')
      .map((path) => `/${path}`),
    checkoutLink((await findOffer(server)).slot),
    `/payment-success/${coming._id}`,
    `/cases/${await pickCase(api)}`,
    ...[coming, done, cancelled].map(({ _id }) => `/reservation/${_id}`),
    ...['cancellation', 'postponement'].map((step) => `/reservation/${coming._id}/${step}`),
    `/reservation/${offered._id}/data-change-proposals`,
    `/notifications/any/reservations/${offered._id}/change`,
    `/purchased-services/${done.performedServiceId}/create-review`,
  ];
}

async function asProfessional(page: Page, server: Server) {
  const api = await logIn(page, server, 'professional');
  const query = { professionalId: (await api.call('GET /professionaldatas/me'))._id };
  const [service] = await api.call('GET /services', { query });
  const [certification] = await api.call('GET /certifications', { query });
  const { _id: id, clientId } = await pick(api, { moveState: 'requested' });
  const [sold] = await api.call('GET /packages');
  const workspace = `home?view=day home?view=week old-address reminders time-off calendars schedulations payments services services/new
    payments?list=invoices payments/tax-data
    services/${service!._id}/edit certifications certifications/new certifications/${certification!._id}/edit profile
    profile/settings profile/registry profile/sales profile/sales/filters profile/sales/report reviews clients clients/duplicates
    clients/import clients/${clientId} clients/${clientId}?tab=diary clients/${clientId}?tab=attachments
    tools registration day-sheet till till/closing share devices security notifications reservations/${id}/info
    reservations/${id}/change reservations/${id}/delete notifications/any/reservations/${id}/new
    notifications/any/reservations/${id}/change notifications/any/reservations/${id}/delete scan-qr
    till/packages till/packages/${sold!._id} cases/${await pickCase(api)}
    invoices invoices/to-issue invoices/sistema-ts invoices/accountant invoices/setup clients/${clientId}?tab=invoices`;
  return ['/menu', '/how-it-works', ...workspace.split(/\s+/).map((path) => `/professional/${path}`)];
}

/** Each logs the page in, and gives the paths to visit. */
export const TOURS = { visitor: asVisitor, customer: asCustomer, professional: asProfessional };

export const NOT_FOUND = /^(Pagina non trovata|Page not found)/;

async function allOfIt(page: Page, path: string) {
  await expect(page.locator('h1:not(.opening h1)').first(), path).toBeAttached();
  await expect(page.getByText(/^(Caricamento|Loading)…$/), path).toHaveCount(0);
}

/** Opens the app anew at a path, and waits until all of it is there. */
export async function visit(page: Page, path: string) {
  await openAnew(page, path);
  await allOfIt(page, path);
}

/** The same inside the open app, at half the cost. The page in between leaves nothing of the last one on screen. */
export async function walkTo(page: Page, path: string) {
  const between = page.locator('h1', { hasText: NOT_FOUND });
  await page.goto('/#/nowhere');
  await between.waitFor();
  await expect(page).toHaveTitle(NOT_FOUND);
  if (path === '/nowhere') return;
  await page.goto(`/#${path}`);
  await expect(between, `${path} has no route`).toHaveCount(0);
  await expect(page).not.toHaveTitle(NOT_FOUND);
  await allOfIt(page, path);
}
