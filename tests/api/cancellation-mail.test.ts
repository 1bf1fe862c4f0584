import { expect, it } from 'vitest';
import { bookAndPay, of } from '#tests/support/bookings.ts';
import { newCustomer, newProfessional } from '#tests/support/people.ts';
import { useSmtpServer } from '#tests/support/smtp.ts';
import { at, WEDNESDAY } from '#tests/support/times.ts';
import { useWorld } from '#tests/support/world.ts';

const smtp = useSmtpServer();
const world = useWorld(() => ({ SMTP_URL: smtp.url() }));

const FREE = "L'orario è di nuovo libero.";
const BLOCKED = "L'orario resta bloccato in agenda.";

it.each([
  ['plainly', FREE],
  ['and blocked', BLOCKED],
  ['during time off', BLOCKED],
  ['by declining a proposal that blocks it', BLOCKED],
] as const)('tells the professional what became of a time that was cancelled %s', async (how, sentence) => {
  const [customer, professional] = [await newCustomer(world), await newProfessional(world)];
  const reservation = await bookAndPay(customer, professional);
  if (how === 'during time off')
    await professional.api.call('POST /time-off', { body: { from: at('09:00'), to: at('13:00') } });
  if (how === 'by declining a proposal that blocks it') {
    const movingOptions = ['09:00', '10:15', '11:30'].map((time) => ({ from: at(time, WEDNESDAY) }));
    const body = { movingOptions, blockTime: true };
    await professional.api.call('POST /reservations/:id/moveProposal', { ...of(reservation), body });
    await customer.api.call('POST /reservations/:id/cancellation', { ...of(reservation), body: {} });
  } else {
    const body = { cancellationReason: 'Imprevisto', blockTime: how === 'and blocked' };
    await professional.api.call('POST /reservations/:id/cancellation', { ...of(reservation), body });
  }

  await world.catchUp();
  const mail = smtp.to(professional.email).find(({ subject }) => subject === 'Appuntamento annullato');
  expect(mail?.text).toContain(`è stato annullato. ${sentence}\n`);
});
