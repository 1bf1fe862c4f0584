import { expect, test } from 'vitest';
import { bookAndPay, bookDirect, of, reread } from '#tests/support/bookings.ts';
import { newCustomer, newProfessional } from '#tests/support/people.ts';
import { at } from '#tests/support/times.ts';
import { refusalCode, useWorld } from '#tests/support/world.ts';

const world = useWorld();

const PHONE = '+393471234567';

test('a direct booking and the client list agree on who is the same person', async () => {
  const professional = await newProfessional(world);
  const add = (name: string, phoneNumber?: string) =>
    professional.api.call('POST /clients', { body: { name, phoneNumber } });
  const { _id } = await add('Niccolò D’Angelo', PHONE);

  for (const [index, clientName] of ["D'Angelo Niccolo'", 'dangelo, NICCOLO`'].entries()) {
    expect(await refusalCode(add(clientName, PHONE))).toBe('clientExists');
    const day = `2027-02-1${index}`;
    expect((await bookDirect(professional, at('09:00', day), { clientName })).clientId).toBe(_id);
    expect((await bookDirect(professional, at('11:00', day), { clientName, clientPhone: PHONE })).clientId).toBe(_id);
  }
  expect(
    (await bookDirect(professional, at('09:00'), { clientName: 'Niccolò', clientPhone: PHONE })).clientId,
  ).not.toBe(_id);
  expect((await add('Niccolò D’Angelo'))._id).not.toBe(_id);
});

test('a customer of the marketplace is never guessed from what was typed', async () => {
  const [professional, customer] = [await newProfessional(world), await newCustomer(world, { phoneNumber: PHONE })];
  const { clientId } = await bookAndPay(customer, professional);
  const book = (day: string, more = {}) =>
    bookDirect(professional, at('09:00', day), { clientName: 'Prova Cliente', ...more });

  expect((await book('2027-02-10', { clientPhone: PHONE })).clientId).not.toBe(clientId);
  expect((await book('2027-02-11')).clientId).not.toBe(clientId);
  expect((await book('2027-02-12', { clientId })).clientId).toBe(clientId);
});

test('a phone that the professional typed comes first on the card and on the appointment alike', async () => {
  const [professional, customer] = [await newProfessional(world), await newCustomer(world, { phoneNumber: PHONE })];
  const visit = await bookAndPay(customer, professional);
  const card = of({ _id: visit.clientId! });
  async function shownAfterTyping(phoneNumber: string | null) {
    const client = await professional.api.call('PUT /clients/:id', { ...card, body: { phoneNumber } });
    return [client.phoneNumber, (await reread(professional, visit)).buyer.phoneNumber];
  }

  expect(await shownAfterTyping('02 1234 5678')).toEqual(['+390212345678', '+390212345678']);
  expect((await reread(customer, visit)).buyer.phoneNumber).toBe(PHONE);
  expect(await shownAfterTyping(null)).toEqual([PHONE, PHONE]);
});
