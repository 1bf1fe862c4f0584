import { sql } from 'kysely';
import { describe, expect, it } from 'vitest';
import type { CaseFile, DisputeEvidence } from '#contract/models/case.ts';
import { bookAndPay, cardPageOf, eventsOf, hold, of, paymentsFor, reread, scan } from '#tests/support/bookings.ts';
import { operate } from '#tests/support/operator.ts';
import { type Customer, newCustomer, newProfessional, registerProfessional } from '#tests/support/people.ts';
import { submitHostedPage } from '#tests/support/stripe-control.ts';
import { at } from '#tests/support/times.ts';
import { refusalCode, START, useWorld } from '#tests/support/world.ts';
import {
  hoursOn,
  mailsTo,
  NOON,
  NOTE,
  operatorMails,
  caseScene,
  reportedAbsence,
  saying,
  SERVICE,
  timesTold,
} from './scene.ts';

const world = useWorld();

const REASON = 'Abbiamo controllato';
const show = ({ _id: id }: { _id: string }) => operate<CaseFile>(world, 'cases show', { id });
const decide = (command: string, { _id: id }: { _id: string }) =>
  operate(world, `cases ${command}`, { id, reason: REASON });

async function dispute(visit: { _id: string }, claim: Parameters<typeof world.stripe.dispute>[1] = {}) {
  await world.stripe.topUp(20_000);
  const [payment] = await paymentsFor(world, visit);
  const { id } = await world.stripe.dispute(payment!.paymentIntentId, claim);
  await world.catchUp();
  return async (outcome: 'won' | 'lost' | 'escalated') => {
    await world.stripe.decideDispute(id, outcome);
    await world.catchUp();
  };
}

describe('a card dispute', () => {
  it('is answered once, with what was previewed and nothing private, and a win pays the professional', async () => {
    const { customer, professional, visit, money, readCase } = await caseScene(world);
    await world.setClock(at('10:00'));
    const bank = await dispute(visit, { reason: 'product_not_received' });
    await scan(professional, visit);
    const opened = await readCase(professional);
    expect(opened).toMatchObject({ kind: 'dispute', status: 'awaitingProfessional', canAgree: false });
    expect(opened.dispute).toMatchObject({ amount: 6000, reason: expect.stringContaining('non aver ricevuto') });
    expect(await operatorMails(world, opened)).toEqual(['Pagamento contestato alla banca']);
    expect(await refusalCode(customer.api.call('POST /cases/:id/withdrawal', of(opened)))).toBe('notInThisCase');
    await expect(decide('refund', opened)).rejects.toThrow('The bank decides it');
    await professional.api.call('POST /cases/:id/statements', saying(opened, 'Ha fatto la seduta per la sciatica'));

    const form = { id: opened._id, statement: 'The code was scanned at the door.' };
    const preview = await operate<DisputeEvidence>(world, 'cases evidence', form);
    expect(preview).toMatchObject({ customerEmail: customer.email, serviceDate: '2027-02-09' });
    expect(preview.timeline).toContain('2027-02-09 10:00 The professional validates the visit with the code');
    expect(JSON.stringify(preview)).not.toMatch(new RegExp(`${NOTE}|${SERVICE}|sciatica`));

    await world.stripe.faults({ api: [{ fault: 'unreachable', only: 'POST /v1/disputes' }] });
    await expect(operate(world, 'cases answer', form)).rejects.toThrow('stripeUnavailable');
    expect((await show(opened)).canAnswerDispute).toBe(true);
    await world.stripe.faults();

    for (const _ of ['once', 'again']) await operate(world, 'cases answer', form);
    expect(await show(opened)).toMatchObject({ status: 'awaitingBank', needsOperator: false, canAnswerDispute: false });
    expect((await readCase()).statements.at(-1)).toMatchObject({ by: 'operator', text: form.statement });
    const { rows } = await sql<{ evidence: Record<string, string>; submissions: number }>`
      select evidence, submissions from stripe_stand_in.disputes d
      join disputes ours on ours.stripe_dispute_id = d.id where ours.reservation_id = ${visit._id}`.execute(
      world.app.db,
    );
    expect(rows[0]?.submissions).toBe(1);
    expect(Object.values(rows[0]!.evidence).toSorted()).toEqual(Object.values(preview).toSorted());

    expect(await money()).toMatchObject({ held: 5100, transferred: 0 });
    await bank('won');
    expect([(await readCase()).outcome, await money()]).toMatchObject(['disputeWon', { held: 0, transferred: 5100 }]);
    expect([
      await timesTold(customer, 'caseClosedToUser'),
      await timesTold(professional, 'caseClosedToProfessional'),
    ]).toEqual([1, 1]);
  });

  it('lost, cancels a visit ahead with no second refund', async () => {
    const { professional, visit, money, readCase } = await caseScene(world);
    const bank = await dispute(visit);
    await bank('lost');
    expect(await money()).toEqual({ state: 'cancelled', refunded: 6000, held: 0, transferred: 0 });
    expect(await paymentsFor(world, visit)).toMatchObject([{ refunds: [], disputed: 6000 }]);
    expect((await readCase()).outcome).toBe('disputeLost');
    expect(await eventsOf(professional)).toContain('cancellationToProfessional');
  });

  it('lost in part, leaves the rest of a cancelled visit owed to the customer', async () => {
    const { customer, visit, money } = await caseScene(world);
    const bank = await dispute(visit, { amount: 2000 });
    await bank('lost');
    expect(await money()).toMatchObject({ state: 'cancelled', held: 0, transferred: 0 });
    expect((await reread(customer, visit)).refund?.amount).toBe(6000);
  });

  it('lost on top of a claim settles the claim, and nothing is refunded twice', async () => {
    const { visit, readCase } = await reportedAbsence(world);
    await (
      await dispute(visit)
    )('lost');
    await world.setClock(hoursOn(72));
    expect([(await readCase(undefined, 'absence')).outcome, (await readCase(undefined, 'dispute')).outcome]).toEqual([
      'settled',
      'disputeLost',
    ]);
    expect(await paymentsFor(world, visit)).toMatchObject([{ refunded: 0, disputed: 6000 }]);
  });

  it('on top of a claim that is upheld delays its refund until the bank has let go', async () => {
    const { visit, money, readCase } = await reportedAbsence(world);
    const bank = await dispute(visit);
    await world.setClock(hoursOn(72));
    expect([(await readCase(undefined, 'absence')).outcome, (await money()).refunded]).toEqual(['unanswered', 0]);
    expect((await readCase(undefined, 'dispute')).status).toBe('awaitingOperator');
    await bank('won');
    expect(await money()).toEqual({ state: 'cancelled', refunded: 6000, held: 0, transferred: 0 });
  });

  it('left unanswered is recalled to the operator a day before the bank decides it', async () => {
    const { visit, readCase } = await caseScene(world);
    await dispute(visit);
    await world.setClock(hoursOn(72, START));
    const waiting = await readCase();
    await world.setClock(hoursOn(-24, waiting.deadline!));
    expect((await operatorMails(world, waiting)).at(-1)).toBe('Ancora in attesa: pagamento contestato alla banca');
    await world.setClock(hoursOn(1, waiting.deadline!));
    expect((await readCase()).outcome).toBe('disputeLost');
  });

  it('of a payment that bought nothing is kept from the professional', async () => {
    const [customer, professional] = [await newCustomer(world), await newProfessional(world)];
    const dropped = await hold(customer, professional);
    const cardPage = await cardPageOf(customer, dropped);
    await world.stripe.faults({ api: [{ fault: 'unreachable' }], webhooks: { hold: true } });
    await submitHostedPage(cardPage);
    await customer.api.call('POST /reservations/:id/cancellation', { ...of(dropped), body: {} });
    await world.stripe.faults();
    await world.stripe.releaseWebhooks();
    await dispute(dropped, { amount: 6000 });

    expect(await customer.api.call('GET /cases')).toMatchObject([{ kind: 'dispute', status: 'awaitingOperator' }]);
    expect([await professional.api.call('GET /cases'), await eventsOf(professional)]).toEqual([[], []]);
  });

  it('that began as an inquiry comes back to the operator, and a loss that the bank reverses is told again', async () => {
    const { customer, visit, readCase } = await caseScene(world);
    const bank = await dispute(visit, { isInquiry: true });
    const opened = await readCase();
    await operate(world, 'cases answer', { id: opened._id });
    await world.setClock(hoursOn(24, START));
    await bank('escalated');
    expect(await show(opened)).toMatchObject({ status: 'awaitingOperator', canAnswerDispute: true });
    expect(await operatorMails(world, opened)).toHaveLength(2);

    await world.setClock(NOON);
    await bank('lost');
    await expect(operate(world, 'cases answer', { id: opened._id })).rejects.toThrow('still takes an answer');
    await bank('won');
    expect([(await readCase()).outcome, await timesTold(customer, 'caseClosedToUser')]).toEqual(['disputeWon', 2]);
  });
});

describe('a reported review', () => {
  it('is one case however often it is reported, holds no money, and can be hidden', async () => {
    const { customer, professional, visit, money } = await caseScene(world);
    await world.setClock(NOON);
    await scan(professional, visit);
    const body = { performedServiceId: visit.performedServiceId, rating: 1, review: 'Andate da mio cugino' };
    const review = await customer.api.call('POST /reviews', { body });
    const report = (text: string) => professional.api.call('POST /reviews/:id/report', saying(review, text));
    const [first, second] = await Promise.all([report('È pubblicità'), report('È pubblicità')]);
    expect(second).toMatchObject({ _id: first._id, status: 'awaitingCustomer', statements: [{ by: 'professional' }] });
    expect(await operatorMails(world, first)).toEqual(['Recensione segnalata']);
    expect([await money(), (await reread(customer, visit)).cases]).toMatchObject([{ transferred: 5100 }, undefined]);

    await world.setClock(hoursOn(72));
    expect(await show(first)).toMatchObject({ status: 'awaitingOperator', review: { isHidden: false } });
    await customer.api.call('POST /cases/:id/statements', saying(first, 'È la mia opinione'));
    await decide('hide-review', first);
    const profile = await world.visitor.call('GET /professional-datas/:id', { params: { id: professional.id } });
    expect(profile.rating).toBeNull();
    expect(await report('Di nuovo')).toMatchObject({ _id: first._id, outcome: 'reviewHidden' });
    await world.catchUp();
    expect((await mailsTo(world, customer.email)).slice(-2)).toMatchObject([
      { subject: 'La tua recensione è stata segnalata' },
      { subject: 'Segnalazione chiusa', text: expect.stringContaining(REASON) },
    ]);
  });
});

describe('a reported profile', () => {
  const report = ({ api }: Customer, { id }: { id: string }, text = 'Non è un fisioterapista') =>
    api.call('POST /profile-reports', { body: { professionalId: id, text } });

  it('never names its reporter to the professional, and a suspension cancels and refunds their visits', async () => {
    const reporter = await newCustomer(world, { firstName: 'Anonima', lastName: 'Segnalatrice' });
    const [other, professional] = [await newCustomer(world), await newProfessional(world)];
    const visit = await bookAndPay(other, professional);
    const [first, second] = [await report(reporter, professional), await report(other, professional)];
    await professional.api.call('POST /cases/:id/statements', saying(first, 'Sono iscritto all’albo'));
    await reporter.api.call('POST /cases/:id/statements', saying(first, 'Non risulta'));
    await world.catchUp();
    const seen = [
      await professional.api.call('GET /cases'),
      await professional.api.call('GET /cases/:id', of(first)),
      await professional.api.call('GET /notifications'),
      await professional.api.call('GET /users/me/export'),
      await professional.api.call('GET /users/me/obstacles'),
    ];
    expect((await show(first)).customerName).toBe('Anonima Segnalatrice');

    for (const each of [first, second]) expect(await decide('suspend', each)).toMatchObject({ outcome: 'suspended' });
    await world.catchUp();
    expect(await reread(other, visit)).toMatchObject({ state: 'cancelled', refund: { amount: 6000 } });
    const mails = await mailsTo(world, professional.email);
    expect(mails.filter(({ text }) => text.includes(REASON))).toHaveLength(2);
    expect(JSON.stringify([seen, mails])).not.toMatch(
      new RegExp(`Anonima|Segnalatrice|${reporter.userId}|${reporter.email}`),
    );
  });

  it('is a repeat for 30 days after its outcome, and nobody reports more than five a day', async () => {
    const [reporter, professional] = [await newCustomer(world), await registerProfessional(world)];
    const first = await report(reporter, professional);
    expect((await report(reporter, professional, 'E costa troppo')).statements).toHaveLength(2);
    await decide('reject', first);
    expect(await report(reporter, professional)).toMatchObject({ _id: first._id, outcome: 'rejected' });

    await world.setClock(hoursOn(30 * 24, START));
    const others = await Promise.all([1, 2, 3, 4, 5].map(() => registerProfessional(world)));
    const reports = await Promise.allSettled([professional, ...others].map((each) => report(reporter, each)));
    expect(reports.filter(({ status }) => status === 'rejected')).toMatchObject([
      { reason: { code: 'tooManyReports' } },
    ]);
    expect(await reporter.api.call('GET /cases', { query: { status: 'open' } })).toHaveLength(5);
  });
});

describe('deleting an account', () => {
  const obstacles = ({ api }: Customer) => api.call('GET /users/me/obstacles');
  const deletion = ({ api }: Customer) => api.call('DELETE /users/me');

  it('waits for a case and for held money, and then erases the words', async () => {
    const { customer, professional, claim } = await reportedAbsence(world);
    const open = { kind: 'case', case: claim, amount: null, until: hoursOn(72) };
    expect(await obstacles(customer)).toEqual([open]);
    expect(await obstacles(professional)).toMatchObject([open, { kind: 'heldMoney', amount: 5100 }]);
    expect(await refusalCode(deletion(customer))).toBe('accountHasCommitments');

    await professional.api.call('POST /cases/:id/statements', saying(claim, 'Ero in studio'));
    await decide('reject', claim);
    const until = at('10:00', '2027-02-16');
    expect(await obstacles(professional)).toEqual([{ kind: 'heldMoney', case: null, amount: 5100, until }]);
    expect(await refusalCode(deletion(professional))).toBe('accountHasCommitments');
    expect(await customer.api.call('GET /users/me/export')).toMatchObject({
      cases: [{ _id: claim._id, statements: [{ text: 'Ho trovato chiuso' }, { text: 'Ero in studio' }] }],
    });

    const words = async () => (await show(claim)).statements.map(({ text }) => text);
    await world.stripe.topUp(10_000);
    await world.setClock(until);
    await deletion(professional);
    expect(await words()).toEqual(['Ho trovato chiuso', null]);
    await deletion(customer);
    expect([await words(), (await show(claim)).customerName]).toEqual([[null, null], 'Utente eliminato']);
  });

  it('waits for a visit that can still be reported though its money has gone, and for a debt', async () => {
    await world.setClock(at('08:00', '2026-11-01'));
    const { professional, report, readCase } = await caseScene(world);
    await world.stripe.topUp(10_000);
    await world.setClock(at('08:00', '2027-01-25'));
    await world.setClock(NOON);
    expect(await obstacles(professional)).toMatchObject([
      { kind: 'reportableVisit', until: at('10:00', '2027-02-16') },
    ]);

    await report();
    await world.setClock(hoursOn(72));
    expect(await obstacles(professional)).toEqual([{ kind: 'debt', case: null, amount: 5100, until: null }]);
    expect(await timesTold(professional, 'debtMade')).toBe(1);
    expect(JSON.stringify((await readCase()).timeline)).not.toContain('restituire');
    expect(await refusalCode(deletion(professional))).toBe('accountHasCommitments');
  });
});
