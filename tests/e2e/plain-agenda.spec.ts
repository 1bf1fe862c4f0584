import type { Page } from '@playwright/test';
import { bookAndPay, bookDirect } from '#tests/support/bookings.ts';
import { setUpInvoices } from '#tests/support/invoices.ts';
import { mailIn } from '#tests/support/mailbox.ts';
import { at } from '#tests/support/times.ts';
import { openPractice } from './support/agenda.ts';
import { button, link } from './support/customer-path.ts';
import { expect, test } from './support/fixtures.ts';
import { visit, walkTo } from './support/tour.ts';

const EXTRAS = /[^\n]*(pacchett|fattur|sistema ts|dac7|fiscal|partita iva|commercialista|delle entrate)[^\n]*/gi;

/** The lines that speak of packages or tax. The footer has the company's own VAT number. */
async function extrasOn(page: Page): Promise<string[]> {
  const texts = await page.locator('main, [role=dialog]').allInnerTexts();
  return texts.join('\n').match(EXTRAS) ?? [];
}

test('a professional who wants only an agenda meets no packages or tax, until they take them up', async ({
  page,
  server,
}) => {
  const { professional, first } = await openPractice(page, server);
  const { api } = professional;
  const direct = await bookDirect(professional, at('09:00', '2027-02-03'));
  const body = { performedStatus: 'performed', paidWith: 'later' } as const;
  await api.call('PUT /performed-services/:id', { params: { id: direct.performedServiceId }, body });
  const card = `/professional/clients/${direct.clientId}`;
  const dialog = page.getByRole('dialog');
  async function expectPlain(path: string, ...openers: string[]) {
    await walkTo(page, path.startsWith('/') ? path : `/professional/${path}`);
    expect.soft(await extrasOn(page), path).toEqual([]);
    for (const opener of openers) {
      await button(page, opener).click();
      await expect(dialog.locator('input').first()).toBeVisible();
      expect.soft(await extrasOn(page), opener).toEqual([]);
      await dialog.getByRole('button', { name: 'Chiudi', exact: true }).click();
    }
  }

  await test.step('with direct bookings', async () => {
    await visit(page, '/professional/home');
    await expect(link(page, 'Altri strumenti')).toBeVisible();
    await expectPlain('home', 'Nuovo appuntamento', 'Ricerca rapida');
    await expectPlain(card, 'Modifica');
    await expectPlain(`reservations/${direct._id}/info`, 'Incassa');
    await expectPlain('profile/sales', 'Esporta');
    for (const path of ['/menu', 'till', 'profile', 'payments', 'services/new']) await expectPlain(path);
  });

  await test.step('with a booking paid online, only «Pagamenti» asks for what the law needs of a seller', async () => {
    const online = await bookAndPay(first, professional);
    await expectPlain(`reservations/${online._id}/info`);
    await expectPlain('notifications');
    const { html } = await mailIn(server.url, professional.email, /prenotazione/i);
    expect(html.match(EXTRAS)).toBeNull();
    await walkTo(page, '/professional/payments');
    await expect(page.getByText(/^Dati fiscali da completare/)).toBeVisible();
  });

  await test.step('asking for them by name leads to the one way in', async () => {
    await button(page, 'Ricerca rapida').click();
    await dialog.getByRole('combobox').fill('pacchetti');
    await page.getByRole('option', { name: 'Altri strumenti' }).click();
    await button(page, 'Vendi un pacchetto').click();
    await dialog.getByRole('combobox', { name: 'Cliente' }).fill('prova tel');
    await page.getByRole('option', { name: 'Prova Telefono', exact: true }).click();
    await button(page, /^Vendi e incassa/).click();
    await expect(page.getByRole('region', { name: 'Pacchetti' })).toContainText('In uso');
    await link(page, 'Cassa').click();
    await expect(link(page, 'Tutti i pacchetti')).toBeVisible();
    await expect(link(page, 'Fatture')).toHaveCount(0);
  });

  await test.step('with both in use, the way in makes room', async () => {
    await setUpInvoices(professional);
    await expect(link(page, 'Fatture')).toBeVisible();
    await expect(link(page, 'Altri strumenti')).toHaveCount(0);
    await walkTo(page, card);
    await expect(button(page, 'Vendi un pacchetto')).toBeVisible();
    await button(page, 'Modifica').click();
    await expect(dialog.getByText('Nascita, codice fiscale e indirizzo')).toBeVisible();
  });
});
