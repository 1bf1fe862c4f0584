import type { Page } from '@playwright/test';
import { bookAndPay, bookDirect } from '#tests/support/bookings.ts';
import { BUYER, invoiceVisit, paidAtTill, PROFILE, setUpInvoices } from '#tests/support/invoices.ts';
import { addService } from '#tests/support/people.ts';
import { at } from '#tests/support/times.ts';
import { openPractice } from './support/agenda.ts';
import { button, heading, link } from './support/customer-path.ts';
import { expect, expectAccessible, openAnew, PHONE, test } from './support/fixtures.ts';

const february = (day: number, time: string) => at(time, `2027-02-${String(day).padStart(2, '0')}`);
const dialogOf = (page: Page, name: string | RegExp) => page.getByRole('dialog', { name, exact: true });
const visitPath = ({ _id }: { _id: string }) => `/professional/reservations/${_id}/info`;
const CARE = { service: { isHealthCare: true, price: 8000 } };

async function close(page: Page, name: string) {
  await dialogOf(page, name).getByRole('button', { name: 'Chiudi', exact: true }).click();
  await expect(dialogOf(page, name)).toBeHidden();
}

test('invoices are set up once, and ask only for what is missing', async ({ page, server }) => {
  const { professional, first } = await openPractice(page, server, CARE);
  const { api } = professional;
  await addService(professional, { name: 'Massaggio rilassante', price: 4500, isHealthCare: true });
  const client = await api.call('POST /clients', { body: { name: 'Mario Rossi', ...BUYER } });
  const complete = await paidAtTill(professional, february(4, '09:00'), { clientId: client._id });
  await paidAtTill(professional, february(4, '11:00'), { clientName: 'Maria Rossi' });
  await bookAndPay(first, professional, february(5, '09:00'));
  const unsaid = await bookDirect(professional, february(3, '09:00'), { clientId: client._id });
  const params = { id: unsaid.performedServiceId };
  await api.call('PUT /performed-services/:id', { params, body: { performedStatus: 'performed' } });

  await test.step('until then, only the other tools speak of them', async () => {
    await openAnew(page, visitPath(complete));
    await expect(button(page, 'Restituisci')).toBeVisible();
    await expect(page.getByText(/fattur/i)).toHaveCount(0);
    await link(page, 'Altri strumenti').click();
    await link(page, 'Scopri le fatture').click();
    await expect(link(page, 'Imposta le fatture')).toBeVisible();
    await expectAccessible(page);
    await link(page, 'Imposta le fatture').click();
  });

  await test.step('the set-up starts from what is known, and shows what follows from it', async () => {
    await expect(page.getByLabel('Codice fiscale')).toHaveValue(PROFILE.fiscalCode);
    await expect(page.getByLabel('Via e numero')).toHaveValue('Via Torino 1');
    await expect(page.getByLabel('CAP', { exact: true })).toHaveValue('20123');
    await page.getByLabel('Partita IVA').fill('12345670018');
    await button(page, 'Inizia a fatturare').click();
    await expect(page.getByRole('radiogroup', { name: 'Regime fiscale' })).toBeFocused();
    await expect(page.getByLabel('Partita IVA')).toHaveAttribute('aria-invalid', 'true');
    await expectAccessible(page);

    const example = page.locator('section', { has: heading(page, 'Per esempio') });
    await page.getByRole('radio', { name: /^Ordinario/ }).check();
    await page.getByRole('switch', { name: 'Massaggio rilassante' }).uncheck();
    await expect(example).toContainText(/Compenso36,89\s€IVA 22%8,11\s€/);
    await page.getByRole('radio', { name: /^Forfettario/ }).check();
    await page.getByLabel('Cassa previdenziale').selectOption('inps');
    await expect(example).toContainText(/Compenso76,92\s€Contributo previdenziale3,08\s€/);
    await page.getByLabel('Partita IVA').fill('it 12345670017');
    await page.getByRole('radio', { name: /^Finora sì/ }).check();
    await page.getByLabel('Numero della prossima fattura').fill('42');
    await page.reload();
    await expect(page.getByRole('switch', { name: 'Massaggio rilassante' })).not.toBeChecked();
    await expectAccessible(page);
    await button(page, 'Inizia a fatturare').click();
    await expect(page.getByText('Tutto pronto: la tua prima fattura sarà la 42/2027').first()).toBeVisible();
    const services = await api.call('GET /services', { query: { professionalId: professional.id } });
    expect(services.filter(({ isHealthCare }) => isHealthCare).map(({ name }) => name)).toEqual(['Seduta']);
  });

  const asking = dialogOf(page, 'Nuova fattura');
  const submit = asking.getByRole('button', { name: /^Emetti fattura di 80,00/ });

  await test.step('a wrong code, address or date is told at its field, and uses no number', async () => {
    await expect(button(page, 'Emetti fattura: Maria Rossi')).toBeVisible();
    await expectAccessible(page);
    await button(page, 'Emetti fattura: Maria Rossi').click();
    await asking.getByLabel('Codice fiscale').fill('RSSMRA80A01H501X');
    await submit.click();
    await expect(asking.getByLabel('Codice fiscale')).toBeFocused();
    await expect(asking.getByLabel('CAP', { exact: true })).toHaveAttribute('aria-invalid', 'true');
    await expectAccessible(page);
    await asking.getByLabel('Codice fiscale').fill('rss mra 80a01 h501u');
    await asking.getByLabel('Via e numero').fill('Via Verdi 3');
    await asking.getByLabel('Città').fill('Monza');
    await asking.getByLabel('CAP', { exact: true }).fill('20900');
    await asking.getByRole('button', { name: 'Cambia data' }).click();
    await page.keyboard.press('ControlOrMeta+A');
    await page.keyboard.type('1/2/2027');
    await page.keyboard.press('Enter');
    await expect(asking.getByLabel('Data della fattura')).toHaveAttribute('aria-invalid', 'true');
    await asking.getByLabel('Data della fattura').fill('03/02/2027');
    await page.keyboard.press('Enter');
    await expect(dialogOf(page, 'Fattura 42/2027')).toContainText('Fattura emessa');
    await expectAccessible(page);
    await close(page, 'Fattura 42/2027');
  });

  await test.step('a customer can be asked instead', async () => {
    await button(page, 'Emetti fattura: Prova Uno').click();
    await expect(asking.getByRole('button', { name: 'Chiedi al cliente' })).toBeVisible();
    await expectAccessible(page);
    await asking.getByRole('button', { name: 'Chiedi al cliente' }).click();
    await expect(page.getByText('In attesa dei dati')).toBeVisible();
  });

  await test.step('a complete sale takes one click, and one with no method one question more', async () => {
    await openAnew(page, visitPath(complete));
    await button(page, 'Emetti fattura').focus();
    await page.keyboard.press('Enter');
    await expect(dialogOf(page, 'Fattura 43/2027')).toContainText('POS');
    await page.keyboard.press('Escape');
    await expect(button(page, /^Fattura 43\/2027/)).toBeVisible();
    await expect(page.getByRole('region', { name: 'Fatture', exact: true })).toBeFocused();
    await expectAccessible(page);

    await openAnew(page, `/professional/clients/${client._id}?tab=invoices`);
    await expect(button(page, /^Fattura 43\/2027/)).toBeVisible();
    await expect(button(page, /^Emetti fattura/)).toBeVisible();
    await expectAccessible(page);
    await button(page, /^Emetti fattura/).click();
    await expect(asking).toContainText('Come ha pagato?');
    await expectAccessible(page);
    await asking.getByRole('button', { name: 'Bonifico' }).click();
    await expect(asking).toBeFocused();
    await submit.click();
    await expect(dialogOf(page, 'Fattura 44/2027')).toContainText('Bonifico');
  });

  await test.step('on a phone the settings show their tab, and keep the numbering when they change', async () => {
    await page.setViewportSize(PHONE);
    await openAnew(page, '/professional/invoices/setup');
    await expect(page.getByRole('navigation', { name: 'Fatture' }).getByText('Impostazioni')).toBeInViewport();
    await page.getByRole('switch', { name: 'Emetti la fattura a ogni pagamento' }).check();
    await button(page, /^Salva/).click();
    await expect(page.getByText('Impostazioni salvate').first()).toBeVisible();
    expect(await api.call('GET /billing-profile')).toMatchObject({
      isAutomatic: true,
      nextLabel: '45/2027',
      fund: 'inps',
    });
  });
});

test('invoices follow the till, and are found, corrected and annulled', async ({ page, server, context }) => {
  const { professional } = await openPractice(page, server, CARE);
  const { api } = professional;
  await setUpInvoices(professional);
  const { _id: clientId } = await api.call('POST /clients', { body: { name: 'Niccolò D’Angelo', ...BUYER } });
  const visit = await bookDirect(professional, february(3, '09:00'), { clientId });

  await test.step('the word of a payment offers its invoice', async () => {
    await openAnew(page, visitPath(visit));
    await button(page, 'Segna come svolto').click();
    await button(page, 'POS').click();
    await button(page, 'Riapri').last().locator('..').getByRole('button', { name: 'Emetti fattura' }).click();
    await expect(dialogOf(page, 'Fattura 1/2027')).toBeVisible();
    await expect(button(page, /XML/)).toHaveCount(0);
    await close(page, 'Fattura 1/2027');
  });

  await test.step('a void and a refund say which credit note follows', async () => {
    await button(page, /^Correggi 80,00/).click();
    await expect(page.getByRole('dialog')).not.toContainText('nota di credito');
    await button(page, 'Contanti').click();
    await expect(page.getByRole('dialog')).toContainText(
      /Storniamo la fattura 1\/2027 con una nota di credito di 80,00/,
    );
    await expectAccessible(page);
    await page.getByRole('dialog').getByRole('button', { name: 'Chiudi', exact: true }).click();
    await button(page, 'Restituisci').click();
    await page.getByLabel('Importo').fill('30');
    await expect(page.getByRole('dialog')).toContainText(/emettiamo una nota di credito di 30,00/);
    await button(page, /^Restituisci 30,00/).click();
    await expect(button(page, /^Nota di credito NC1\/2027/)).toBeVisible();
    await expectAccessible(page);
  });

  await test.step('a package is invoiced from the till', async () => {
    const body = { serviceId: professional.serviceId, sessions: 5, price: 35_000, method: 'transfer' } as const;
    await api.call('POST /clients/:id/packages', { params: { id: clientId }, body: { ...body, amount: 35_000 } });
    await openAnew(page, '/professional/till');
    await expect(button(page, 'Emetti fattura: Niccolò D’Angelo')).toBeVisible();
    await expectAccessible(page);
    await button(page, 'Altre opzioni: Niccolò D’Angelo').click();
    await expect(button(page, 'Già fatturato altrove')).toBeVisible();
    await expectAccessible(page);
    await button(page, 'Già fatturato altrove').click();
    await expect(heading(page, 'Da fatturare')).toBeHidden();
    await button(page, 'Ripristina').click();
    await button(page, 'Emetti fattura: Niccolò D’Angelo').click();
    await expect(dialogOf(page, 'Fattura 2/2027')).toContainText('pacchetto di 5 sedute');
    await close(page, 'Fattura 2/2027');
  });

  await test.step('the list adds up, and is searched as people type', async () => {
    await invoiceVisit(professional, await paidAtTill(professional, february(4, '09:00')));
    await openAnew(page, '/professional/invoices');
    await expect(page.getByText(/^Totale 480,00/)).toBeVisible();
    await expectAccessible(page);
    await page.getByRole('searchbox').fill('dangelo, niccolo');
    await expect(page.getByText(/^Totale 400,00/)).toBeVisible();
    await page.getByRole('searchbox').fill('2');
    await expect(page.getByText(/^Totale 350,00/)).toBeVisible();
  });

  await test.step('a correction annuls and reissues, and an annulment leaves the money to invoice', async () => {
    await button(page, /Fattura 2\/2027/).click();
    await button(page, 'Correggi').click();
    await page.getByLabel('Via e numero').fill('Via Verdi 30');
    await expectAccessible(page);
    await button(page, 'Storna e rifai').click();
    await expect(dialogOf(page, 'Fattura 4/2027')).toContainText('Stornata');
    await expectAccessible(page);
    await button(page, 'Storna').click();
    await button(page, /^Storna 350,00/).click();
    await expect(dialogOf(page, 'Nota di credito NC3/2027')).toContainText('Nota di credito emessa');
    await close(page, 'Nota di credito NC3/2027');
    await link(page, 'Da emettere').click();
  });

  await test.step('with no network the click says so, and can be made again', async () => {
    await expect(button(page, 'Emetti fattura: Niccolò D’Angelo')).toBeVisible();
    await context.setOffline(true);
    await button(page, 'Emetti fattura: Niccolò D’Angelo').click();
    await expect(page.getByRole('alert').first()).toBeVisible();
    await context.setOffline(false);
    await button(page, 'Emetti fattura: Niccolò D’Angelo').click();
    await close(page, 'Fattura 5/2027');
    await expect(heading(page, 'Niente da fatturare')).toBeVisible();
    await expectAccessible(page);
  });
});
