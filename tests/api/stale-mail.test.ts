import { expect, it } from 'vitest';
import { deliverMail } from '#server/jobs/deliver-mail.ts';
import { bookAndPay, bookDirect, of } from '#tests/support/bookings.ts';
import { type Customer, DUOMO, hours, newCustomer, newProfessional } from '#tests/support/people.ts';
import { useSmtpServer } from '#tests/support/smtp.ts';
import { at, TUESDAY, WEDNESDAY } from '#tests/support/times.ts';
import { tablesHolding } from '#tests/support/traces.ts';
import { useWorld } from '#tests/support/world.ts';

const smtp = useSmtpServer();
const world = useWorld(() => ({ SMTP_URL: smtp.url() }));

/** Answers with the subjects that then reach each person, with the newest mail tried first, as a retry may. */
async function duringAnOutage(people: Customer[], happenings: () => Promise<unknown>) {
  await world.catchUp();
  const before = smtp.received.length;
  await smtp.stop();
  await happenings();
  await world.catchUp();
  await smtp.start();
  for (const { id } of await world.app.db.selectFrom('mails').select('id').orderBy('createdAt', 'desc').execute())
    await deliverMail(world.app, id);
  const since = smtp.received.slice(before);
  return people.map(
    ({ email }) =>
      new Set(since.filter(({ recipients }) => recipients.includes(email)).map(({ mail }) => mail.subject)),
  );
}

const cancel = ({ api }: Customer, reservation: { _id: string }) =>
  api.call('POST /reservations/:id/cancellation', { ...of(reservation), body: { cancellationReason: 'bat' } });

it('sends no confirmation or reminder of what has been cancelled meanwhile', async () => {
  const [customer, professional] = [await newCustomer(world), await newProfessional(world)];
  const [hers, his] = await duringAnOutage([customer, professional], async () => {
    const reservation = await bookAndPay(customer, professional);
    await customer.api.call('POST /reservations/:id/moveRequest', of(reservation));
    await world.setClock(at('09:00', '2027-02-08'));
    await cancel(customer, reservation);
  });
  expect(hers).toEqual(new Set(['Appuntamento annullato', 'Rimborso eseguito']));
  expect(his).toEqual(new Set(['Appuntamento annullato']));
});

it('sends only the last time of what has been moved meanwhile', async () => {
  const [customer, professional] = [
    await newCustomer(world),
    await newProfessional(world, { schedule: { days: hours('09:00', '13:00'), allowsSelfMove: true } }),
  ];
  const [hers] = await duringAnOutage([customer], async () => {
    const reservation = await bookAndPay(customer, professional);
    for (const from of [at('09:00', WEDNESDAY), at('11:00', WEDNESDAY)])
      await customer.api.call('PUT /reservations/:id/dates', { ...of(reservation), body: { from } });
  });
  expect(hers).toEqual(new Set(['Appuntamento spostato']));
  const times = smtp.to(customer.email).flatMap(({ text }) => /Quando: (.*)/.exec(text ?? '')?.[1] ?? []);
  expect(new Set(times)).toEqual(new Set(['mercoledì 10 febbraio alle 11:00']));
});

it('offers no freed time that has been taken again', async () => {
  const professional = await newProfessional(world, { schedule: { days: hours('09:00', '10:00') } });
  const [customer, waiter] = [await newCustomer(world), await newCustomer(world)];
  const reservation = await bookAndPay(customer, professional, at('09:00'));
  await waiter.api.call('POST /waiting-list', {
    body: { serviceId: professional.serviceId, mode: 'store', day: TUESDAY },
  });
  const [theirs] = await duringAnOutage([waiter], async () => {
    await cancel(customer, reservation);
    await world.catchUp();
    await bookDirect(professional, at('09:00'));
  });
  expect(await waiter.api.call('GET /notifications')).toMatchObject([{ event: 'slotFreed' }]);
  expect(theirs).toEqual(new Set());
});

it('keeps and sends nothing of an account that has been deleted meanwhile', async () => {
  const [customer, professional] = [await newCustomer(world, { lastName: 'Sparita' }), await newProfessional(world)];
  const traces = ['Sparita', 'Via Dimenticata', 'Domandamia', customer.email];
  const [hers, his] = await duringAnOutage([customer, professional], async () => {
    const home = { mode: 'home', address: 'Via Dimenticata 4, Milano', coordinates: DUOMO } as const;
    await cancel(customer, await bookAndPay(customer, professional, at('10:00'), home));
    await customer.api.call('POST /contact-request', { body: { type: 'support', text: 'Domandamia' } });
    await world.catchUp();
    await customer.api.call('DELETE /users/me');
    expect(await tablesHolding(world, traces)).toEqual([]);
  });
  expect([hers, his]).toEqual([new Set(), new Set(['Appuntamento annullato'])]);
  expect(
    smtp.received.filter(({ mail }) =>
      traces.some((trace) => mail.text?.includes(trace) && !mail.subject?.includes('benvenuto')),
    ),
  ).toEqual([]);
});
