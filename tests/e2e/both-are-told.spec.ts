import type { Page } from '@playwright/test';
import { bookAndPay, bookDirect, hold, of } from '#tests/support/bookings.ts';
import { DUOMO, hours } from '#tests/support/people.ts';
import { at, WEDNESDAY } from '#tests/support/times.ts';
import { openPractice } from './support/agenda.ts';
import { button, heading, link } from './support/customer-path.ts';
import { expect, expectAccessible, logIn, PHONE, test } from './support/fixtures.ts';
import type { Server } from './support/server.ts';

const STARTS = ['09:00', '10:15', '11:30'].map((time) => at(time, WEDNESDAY));
const OPTIONS = { movingOptions: STARTS.map((from) => ({ from })) };

/** The professional at a desk, and a customer with a paid appointment on a phone. */
async function twoScreens(desk: Page, server: Server) {
  const {
    professional,
    first: customer,
    second,
  } = await openPractice(desk, server, {
    form: { phoneNumber: '02 1234 5678' },
    schedule: { days: hours('09:00', '13:00'), allowsSelfMove: true },
  });
  await customer.api.call('PUT /userDatas/me', { body: { phoneNumber: '333 765 4321' } });
  const reservation = await bookAndPay(customer, professional);
  const context = await desk.context().browser()!.newContext({ viewport: PHONE, baseURL: server.url });
  const phone = await context.newPage();
  await logIn(phone, server, 'user', customer.email);
  await phone.goto(`/#/reservation/${reservation._id}`);
  await desk.goto(`/#/professional/reservations/${reservation._id}/info`);
  return { professional, customer, second, reservation, phone, [Symbol.asyncDispose]: () => context.close() };
}

test('phones, a nameless hold, a shop that moves and a no-show taken back', async ({ page: desk, server }) => {
  await using both = await twoScreens(desk, server);
  const { professional, second, reservation, phone } = both;
  await expect(link(desk, 'Scrivi su WhatsApp')).toHaveAttribute('href', 'https://wa.me/393337654321');
  await expect(link(phone, '02 1234 5678')).toHaveAttribute('href', 'tel:+390212345678');

  const held = await hold(second, professional, at('12:00'), {
    mode: 'home',
    address: 'Via Segreta 3, Milano',
    coordinates: DUOMO,
    additionalInfo: 'Ernia',
  });
  await desk.goto(`/#/professional/reservations/${held._id}/info`);
  await expect(heading(desk, 'Orario trattenuto')).toBeVisible();
  await expect(desk.getByRole('main')).not.toContainText(/Due|Segreta|Ernia/);

  const direct = await bookDirect(professional, STARTS[0]!);
  await bookDirect(professional, STARTS[1]!, { clientName: 'Da Chiamare', clientPhone: '347 1112233' });
  await professional.api.call('PUT /professionaldatas/me', {
    body: { startinAddress: 'Via Nuova 5, 20121 Milano', coordinates: [9.2, 45.47] },
  });
  await expect(phone.getByText('Lo studio ha cambiato sede o ha chiuso')).toBeVisible();
  await desk.goto('/#/professional/home');
  await link(desk, /3 appuntamenti al vecchio indirizzo/).click();
  await desk.getByRole('checkbox', { name: /Prova Telefono/ }).uncheck();
  await desk.reload();
  await expect(desk.getByRole('checkbox', { name: /Prova Telefono/ })).not.toBeChecked();
  await expectAccessible(desk);
  await button(desk, 'Porta al nuovo indirizzo').click();
  await expect(phone.getByText('Ora ti aspetta in Via Nuova 5')).toBeVisible();
  await expect(link(desk, '347 111 2233')).toBeVisible();
  await expect(desk.getByRole('checkbox', { name: /Prova/ })).toHaveCount(1);
  await button(desk, 'Lascia dov’erano').click();
  await expect(desk.getByText('Ogni appuntamento ha l’indirizzo giusto')).toBeVisible();
  expect(await professional.api.call('GET /reservations/:id', of(direct))).toMatchObject({ address: direct.address });

  const movingOptions = ['10:15', '10:30', '10:45'].map((time) => ({ from: at(time) }));
  const propose = () =>
    professional.api.call('POST /reservations/:id/moveProposal', { ...of(reservation), body: { movingOptions } });
  await propose();
  await professional.api.call('DELETE /reservations/:id/moveProposal', of(reservation));
  await button(phone, 'Ci sarò').click();
  await button(phone, 'Confermo').click();
  await expect(phone.getByText('Ti rimborsiamo tutto, perché lo studio ha cambiato sede.')).toBeVisible();
  // Only a time that the customer chooses at the new address can be missed.
  await propose();
  await both.customer.api.call('PUT /reservations/:id/dates', { ...of(reservation), body: { from: at('10:15') } });

  await server.setClock(at('10:20'));
  await professional.api.call('POST /reservations/:id/noShow', of(reservation));
  await desk.goto(`/#/professional/reservations/${reservation._id}/info`);
  await desk.reload();
  await expect(phone.getByText('Il professionista ha segnalato la tua assenza')).toBeVisible();
  await expect(phone.getByRole('img', { name: 'QR code dell’appuntamento' })).toBeVisible();

  await bookDirect(professional, at('10:30'));
  await button(desk, 'Ritira l’assenza').click();
  await expect(desk.getByText('in agenda restano entrambi')).toBeVisible();
  await desk
    .getByRole('alertdialog')
    .or(desk.getByRole('dialog'))
    .getByRole('button', { name: 'Ritira l’assenza' })
    .click();
  await expect(phone.getByText('Il professionista ha segnalato la tua assenza')).toBeHidden();

  await phone.goto('/#/agenda?day=08/02/2027');
  await phone.reload();
  await expect(phone.getByRole('link', { name: /Seduta/ })).toBeVisible();
});

test('a move that goes nowhere, and a late cancellation, are shown as what they are', async ({
  page: desk,
  server,
}) => {
  await using both = await twoScreens(desk, server);
  const { professional, customer, reservation, phone } = both;

  await link(phone, 'Cambia data').click();
  await button(phone, '10:00').click();
  await expect(phone.getByText('Questo è l’orario attuale')).toBeVisible();
  await expect(button(phone, 'Scegli un orario')).toBeDisabled();

  await phone.goto(`/#/reservation/${reservation._id}`);
  await customer.api.call('POST /reservations/:id/moveRequest', of(reservation));
  await professional.api.call('POST /reservations/:id/moveRefusal', of(reservation));
  await expect(phone.getByText('Il professionista non può spostare l’appuntamento')).toBeVisible();
  await expect(desk.getByText('Hai rifiutato lo spostamento')).toBeVisible();

  const unanswered = await bookAndPay(customer, professional, at('12:00'));
  await professional.api.call('POST /reservations/:id/moveProposal', { ...of(unanswered), body: OPTIONS });
  for (const from of STARTS) await bookDirect(professional, from);
  await server.setClock(at('09:00'));
  await desk.goto('/#/professional/home');
  await desk.reload();
  await expect(link(desk, /Servono altri orari/)).toBeVisible();

  await customer.api.call('POST /reservations/:id/cancellation', {
    ...of(reservation),
    body: { cancellationReason: 'bat' },
  });
  await server.setClock(at('12:00'));
  await desk.goto(`/#/professional/reservations/${unanswered._id}/info`);
  await expect(desk.getByText('La tua proposta è scaduta')).toBeVisible();
  await expect(desk.getByText('Hai annullato')).toBeHidden();

  await phone.goto('/#/purchased-services');
  await link(phone, /Annullato, rimborso del 30%/).click();
  await expect(heading(phone, 'Il tuo appuntamento')).toBeVisible();
});
