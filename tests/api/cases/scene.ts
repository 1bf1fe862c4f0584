import type { Reservation } from '#contract/models/reservation.ts';
import { sandboxTablesIn } from '#server/sandbox/tables.ts';
import { bookAndPay, eventsOf, of, paymentsFor, reread, scan } from '#tests/support/bookings.ts';
import { type Customer, newCustomer, newProfessional, type Professional } from '#tests/support/people.ts';
import { at, later } from '#tests/support/times.ts';
import type { World } from '#tests/support/world.ts';

/** An hour after the end of the visit, which is on Tuesday from 10:00 to 11:00 and costs €60, of which €51 are the professional's. */
export const NOON = at('12:00');
export const hoursOn = (hours: number, from = NOON) => later(from, hours * 60);
export const NOTE = 'Ernia al disco';
export const SERVICE = 'Terapia lombare';

export const saying = (thing: { _id: string }, text: string) => ({ ...of(thing), body: { text } });

export async function caseScene(world: World, given?: { customer: Customer; couponId?: string }) {
  const customer = given?.customer ?? (await newCustomer(world));
  const professional = await newProfessional(world, { service: { name: SERVICE } });
  const details = { additionalInfo: NOTE, couponId: given?.couponId };
  const visit = await bookAndPay(customer, professional, undefined, details);

  /** Once all that is due has happened. */
  async function money() {
    await world.catchUp();
    const { state, refund } = await reread(customer, visit);
    const { held, transferred } = await professional.api.call('GET /balance');
    return { state, refunded: refund?.status === 'Succeeded' ? refund.amount : 0, held, transferred };
  }
  async function readCase(reader: Customer = customer, kind?: string) {
    await world.catchUp();
    const { cases = [] } = await reread(customer, visit);
    return reader.api.call('GET /cases/:id', of(cases.find((each) => !kind || each.kind === kind)!));
  }
  const report = (text = 'Ho trovato chiuso') =>
    customer.api.call('POST /reservations/:id/absenceReport', saying(visit, text));
  return { customer, professional, visit, money, readCase, report };
}

const firstCase = ({ cases }: Reservation) => cases![0]!;

export async function reportedAbsence(world: World, given?: Parameters<typeof caseScene>[1]) {
  const scene = await caseScene(world, given);
  await world.setClock(NOON);
  return { ...scene, claim: firstCase(await scene.report()) };
}

export async function contestedNoShow(world: World, contestAt = NOON) {
  const scene = await caseScene(world);
  const { customer, professional, visit } = scene;
  await world.setClock(at('10:20'));
  await professional.api.call('POST /reservations/:id/noShow', of(visit));
  await world.setClock(contestAt);
  const contested = await customer.api.call('POST /reservations/:id/noShowContest', saying(visit, 'Ero in sala'));
  return { ...scene, claim: firstCase(contested) };
}

export async function deniedAbsence(world: World) {
  const scene = await reportedAbsence(world);
  await scene.professional.api.call('POST /cases/:id/statements', saying(scene.claim, 'Ero in studio'));
  return scene;
}

export const timesTold = async (person: Customer, event: string) =>
  (await eventsOf(person)).filter((each) => each === event).length;

/** The subjects of what the operator has been mailed about a case, oldest first. */
export async function operatorMails(world: World, { _id }: { _id: string }) {
  await world.catchUp();
  return (await mailsTo(world, world.app.settings.mail.operatorEmail))
    .filter(({ text }) => text.includes(_id))
    .map(({ subject }) => subject);
}

export async function mailsTo({ app }: World, to: string) {
  const all = await sandboxTablesIn(app.db)
    .selectFrom('sandbox.mailbox')
    .select('message')
    .orderBy('position')
    .execute();
  return all.map(({ message }) => message).filter((message) => message.to === to);
}

/** From `monday` on, between these two, everything that has a mail of its own in a case. */
export async function goThroughEveryCase(world: World, customer: Customer, professional: Professional, monday: string) {
  const visit = await bookAndPay(customer, professional, at('10:00', monday));
  const on = (days: number) => world.setClock(hoursOn(24 * days, at('12:00', monday)));
  await on(1);
  await customer.api.call('POST /reservations/:id/absenceReport', saying(visit, 'Chiuso'));
  await on(3);
  await scan(professional, visit);
  await customer.api.call('POST /cases/:id/withdrawal', of(firstCase(await reread(customer, visit))));

  const body = { performedServiceId: visit.performedServiceId, rating: 1, review: 'Male' };
  const review = await customer.api.call('POST /reviews', { body });
  await professional.api.call('POST /reviews/:id/report', saying(review, 'Falsa'));
  await customer.api.call('POST /profile-reports', { body: { professionalId: professional.id, text: 'Falso' } });
  await world.stripe.dispute((await paymentsFor(world, visit))[0]!.paymentIntentId);
}
