import type { Locator, Page } from '@playwright/test';
import {
  button,
  confirmAndPay,
  heading,
  link,
  notes,
  payByCard,
  phoneNumber,
  summary,
  times,
  what,
  where,
} from './support/customer-path.ts';
import { DESKTOP, expect, expectAccessible, newCustomer, newEmail, PASSWORD, PHONE, test } from './support/fixtures.ts';
import { WEIGHT_LIMITS, weighScripts } from './support/page-weight.ts';

const ROME_TIME = new Intl.DateTimeFormat('it-IT', { timeStyle: 'short', timeZone: 'Europe/Rome' });

for (const [device, viewport, colorScheme] of [
  ['phone', PHONE, 'light'],
  ['desktop', DESKTOP, 'dark'],
] as const) {
  test(`a visitor finds, registers and pays on a ${device}`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const loadedKb = weighScripts(page);
    await page.goto('/');
    await expect(button(page, 'Cerca')).toBeDisabled();
    await expect(button(page, 'Massaggi')).toBeVisible();
    const homeKb = await loadedKb();
    expect(homeKb).toBeLessThanOrEqual(WEIGHT_LIMITS.homeKb);
    await button(page, 'Massaggi').click();
    await where(page).fill('99999');
    await expect(page.getByText('Cap non valido')).toBeVisible();
    await where(page).fill('20064');
    await expect(page.getByText('scrivi anche il nome del comune')).toBeVisible();
    await where(page).fill('via torino 5 MILANO');
    await page.getByRole('option').first().click();
    await expectAccessible(page);
    await button(page, 'Cerca').click();

    await expect(heading(page, 'Massaggi')).toBeVisible();
    await expect(button(page, 'Cerca')).toBeEnabled();
    await page.getByRole('searchbox').fill('decontr');
    await button(page, /decontratturante/i).click();
    await button(page, 'Cerca').click();
    await expect(page.getByRole('article').first()).toBeVisible();
    await expectAccessible(page);
    await page.getByRole('article').first().getByRole('link').click();
    await link(page, 'Recensioni').click();
    await expect(
      page
        .getByRole('article')
        .first()
        .getByRole('img', { name: /^Voto: \d su 5$/ }),
    ).toBeVisible();
    await link(page, 'Servizi').click();
    await link(page, /^Prenota /)
      .first()
      .click();

    await expect(button(page, 'Conferma')).toBeDisabled();
    const time = await times(page).last().innerText();
    await times(page).last().click();
    await expectAccessible(page);
    await button(page, 'Conferma').click();
    await notes(page).fill('Mi fa male la <spalla> destra');
    expect(await loadedKb()).toBeGreaterThan(homeKb);
    expect(await loadedKb()).toBeLessThanOrEqual(WEIGHT_LIMITS.checkoutKb);
    await link(page, 'Registrati').click();
    await page.getByLabel('Nome', { exact: true }).fill('Prova');
    await page.getByLabel('Cognome').fill('Cliente');
    await page.getByLabel('Email').fill(newEmail());
    await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
    await page.getByLabel('Ripeti la password').fill('altro');
    await page.getByRole('checkbox', { name: /privacy/ }).check();
    await expect(page.getByText('La password deve coincidere')).toBeVisible();
    await expectAccessible(page);
    await page.getByLabel('Ripeti la password').fill(PASSWORD);
    await button(page, 'Registrati').click();

    await expect(notes(page)).toHaveValue('Mi fa male la <spalla> destra');
    await expect(summary(page)).toContainText(time);
    await confirmAndPay(page).click();
    await expect(phoneNumber(page)).toBeFocused();
    await phoneNumber(page).fill('333 765 4321');
    await expectAccessible(page);
    const held = page.waitForRequest((request) => request.url().endsWith('/api/reservations'));
    await confirmAndPay(page).click();
    expect(ROME_TIME.format(new Date((await held).postDataJSON().from))).toBe(time);
    await button(page, 'Simula una carta rifiutata').click();
    await expect(page.getByRole('alert')).toContainText('La carta è stata rifiutata');
    await payByCard(page);

    await link(page, 'Vai al tuo calendario').click();
    const appointment = link(page, new RegExp(`${time} – .*Confermato`));
    await expect(appointment).toBeVisible();
    await expectAccessible(page);
    await appointment.click();
    await expect(page.getByRole('img', { name: 'QR code dell’appuntamento' })).toBeVisible();
    await expect(page.getByText('Mi fa male la <spalla> destra')).toBeVisible();
  });
}

async function tabTo(page: Page, target: Locator): Promise<void> {
  await expect(target).toBeEnabled();
  for (let presses = 0; presses < 80; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  await expect(target).toBeFocused();
}

test('the keyboard alone books and pays', async ({ page, server }) => {
  const email = await newCustomer(server);
  const { keyboard } = page;
  async function activate(target: Locator): Promise<void> {
    await tabTo(page, target);
    await keyboard.press('Enter');
  }

  await page.goto('/');
  await tabTo(page, where(page));
  await keyboard.type('roma');
  await expect(page.getByRole('option').first()).toBeVisible();
  await keyboard.press('Enter');
  await activate(button(page, 'Cerca'));
  await expect(heading(page, 'Cosa ti serve?')).toBeVisible();
  await activate(button(page, 'Nutrizione'));
  await activate(button(page, 'Cerca'));
  await activate(page.getByRole('article').first().getByRole('link'));
  await activate(link(page, /^Prenota /).first());

  const chosenDay = page.getByRole('table').getByRole('button', { pressed: true });
  const firstFree = Date.parse((await chosenDay.getAttribute('data-day')) ?? '');
  await tabTo(page, chosenDay);
  await keyboard.press('ArrowDown');
  await keyboard.press('Space');
  await expect(chosenDay).toHaveAttribute('data-day', new Date(firstFree + 7 * 86_400_000).toISOString().slice(0, 10));
  await keyboard.press('ArrowUp');
  await keyboard.press('Enter');
  await expect(chosenDay).toHaveAttribute('data-day', new Date(firstFree).toISOString().slice(0, 10));
  await activate(times(page).last());
  await activate(button(page, 'Conferma'));

  await tabTo(page, page.getByLabel('Email'));
  await keyboard.type(email);
  await keyboard.press('Tab');
  await keyboard.type(PASSWORD);
  await keyboard.press('Enter');
  await activate(confirmAndPay(page));
  await activate(button(page, /^Paga /));
  await expect(heading(page, 'Prenotazione confermata')).toBeVisible();
});

test.describe('on a touch screen', () => {
  test.use({ viewport: PHONE, hasTouch: true });

  test('a complaint on Home is five taps from the payment page', async ({ page, server }) => {
    const email = await newCustomer(server);
    const { keyboard } = page;
    await page.goto('/');
    await what(page).tap();
    await keyboard.type('sciatica');
    let taps = 0;
    await page.exposeFunction('countTap', () => taps++);
    await page.evaluate("addEventListener('pointerdown', () => countTap(), true)");

    await page
      .getByRole('group', { name: 'A chi rivolgerti' })
      .getByRole('option', { name: /^Fisioterapia/ })
      .first()
      .tap();
    await expect(where(page)).toBeFocused();
    await keyboard.type('milano');
    await page
      .getByRole('option', { name: /^Milano/ })
      .first()
      .tap();
    const first = page.getByRole('article').first();
    await expect(first).toContainText(/sciatica|schiena/i);
    expect(await page.title()).toBe('Professionisti · Premura');
    const service = await first.locator('small').last().innerText();
    await first
      .getByRole('button', { name: /^Prenota per/ })
      .last()
      .tap();

    await expect(summary(page)).toContainText(service);
    await page.getByLabel('Email').tap();
    // The keyboard's own Next and Go.
    await keyboard.type(email);
    await keyboard.press('Tab');
    await keyboard.type(PASSWORD);
    await keyboard.press('Enter');
    await confirmAndPay(page).tap();
    await expect(button(page, /^Paga /)).toBeVisible();
    expect(taps).toBe(5);
  });
});
