import { clientsOf } from '#tests/support/processes.ts';
import { AWKWARD_START, fillEveryTextField, setStage } from '#tests/support/stage.ts';
import type { World } from '#tests/support/world.ts';
import { expect, logIn, openAnew, test } from './support/fixtures.ts';

// A server of its own, since the clock is moved through months.
test.use({ settings: { DEMO_DATA: 'off' } });

test('markup, quotes and a leading = in every text field come out as text on every page that shows them', async ({
  page,
  server,
}) => {
  const world = clientsOf(server.url) as World;
  const stage = await setStage(world);
  await fillEveryTextField(world, stage);
  const { customer, professional, first } = stage;

  async function expectText(...routes: string[]) {
    for (const route of routes) {
      await openAnew(page, route);
      await expect(page.getByRole('main'), route).toContainText(AWKWARD_START);
      await expect(page.getByText('Caricamento…')).toHaveCount(0);
      await expect(page.locator('[data-injected]'), route).toHaveCount(0);
    }
  }

  await logIn(page, server, 'user', customer.email);
  await expectText(
    `/professionals/${professional.id}`,
    `/professionals/${professional.id}/reviews`,
    `/reservation/${first._id}`,
    '/purchased-services',
    '/notifications',
  );

  await logIn(page, server, 'professional', professional.email);
  const workspace = [
    `reservations/${first._id}/info`,
    `clients/${first.clientId}`,
    'clients',
    'services',
    'certifications',
    'reviews',
    'time-off',
    'devices',
    'share',
    'home?day=09/02/2027',
    'day-sheet?day=09/02/2027',
    'profile/sales/report?month=2027-02',
  ];
  await expectText(...workspace.map((route) => `/professional/${route}`));

  await page.goto('/sandbox/mailbox');
  await page
    .getByRole('link', { name: /^Prenotazione confermata/ })
    .first()
    .click();
  await expect(page.locator('body')).toContainText(AWKWARD_START);
  await expect(page.locator('[data-injected]')).toHaveCount(0);
});
