import { describe, expect, it } from 'vitest';
import { eventsOf, of, paymentsFor, reread, scan } from '#tests/support/bookings.ts';
import { operate } from '#tests/support/operator.ts';
import { giveCoupon, newCustomer, unconfirmedCustomer } from '#tests/support/people.ts';
import { at, later, TUESDAY, WEDNESDAY } from '#tests/support/times.ts';
import { refusal, refusalCode, useWorld } from '#tests/support/world.ts';
import {
  contestedNoShow,
  deniedAbsence,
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

const HELD = { state: 'confirmed', refunded: 0, held: 5100, transferred: 0 };
const REFUNDED = { state: 'cancelled', refunded: 6000, held: 0, transferred: 0 };
const PAID = { refunded: 0, held: 0, transferred: 5100 };
const WINDOW_ENDS = at('10:00', '2027-02-16');

const decide = (command: string, { _id: id }: { _id: string }, more = {}) =>
  operate(world, `cases ${command}`, { id, reason: 'Abbiamo sentito entrambi', ...more });

describe('the day after', () => {
  it('the customer is asked once how it went, and confirming pays the professional', async () => {
    const { customer, visit, money } = await caseScene(world);
    await world.setClock(at('08:59', WEDNESDAY));
    expect(await timesTold(customer, 'visitCheckIn')).toBe(0);
    await world.setClock(at('09:00', WEDNESDAY));
    await world.setClock(at('09:00', '2027-02-11'));
    expect(await timesTold(customer, 'visitCheckIn')).toBe(1);
    expect((await mailsTo(world, customer.email)).at(-1)?.text).toContain('entro martedì 16 febbraio alle 10:00');

    expect(await money()).toEqual(HELD);
    await customer.api.call('POST /reservations/:id/confirmation', of(visit));
    expect(await money()).toEqual({ state: 'performed', ...PAID });
  });

  it('nobody is asked who has reported already, or whose time to report is over', async () => {
    const old = await caseScene(world);
    await world.setClock(WINDOW_ENDS);
    expect(await timesTold(old.customer, 'visitCheckIn')).toBe(0);
    expect(await refusalCode(old.report())).toBe('tooLateToReport');

    await world.setClock(at('08:00', '2027-02-01'));
    const { customer } = await reportedAbsence(world);
    await world.setClock(at('09:00', WEDNESDAY));
    expect(await timesTold(customer, 'visitCheckIn')).toBe(0);
  });
});

describe('an absent professional', () => {
  it('who stays silent is reminded once, and at 72 hours everything goes back, coupon included', async () => {
    const customer = await newCustomer(world);
    const couponId = await giveCoupon(world, customer);
    const { professional, visit, claim, money, readCase } = await reportedAbsence(world, { customer, couponId });
    expect(claim).toMatchObject({ kind: 'absence', status: 'awaitingProfessional', deadline: hoursOn(72) });
    const { entries } = await professional.api.call('GET /agenda', { query: { firstDay: TUESDAY, lastDay: TUESDAY } });
    const { reservations } = await professional.api.call('GET /sync');
    expect([entries[0]?.cases, reservations[0]?.reservation.cases]).toEqual([[claim], [claim]]);

    await world.setClock(hoursOn(48));
    await world.setClock(later(hoursOn(72), -1));
    expect(await money()).toEqual(HELD);
    await world.setClock(hoursOn(72));
    expect(await money()).toEqual({ ...REFUNDED, refunded: 5400 });
    expect(await paymentsFor(world, visit)).toMatchObject([{ refunded: 5400, transferred: 0 }]);
    expect(await customer.api.call('GET /coupons')).toMatchObject([{ _id: couponId }]);
    expect(await readCase()).toMatchObject({ outcome: 'unanswered', verdict: { refunded: 5400 }, canWrite: false });

    expect((await mailsTo(world, professional.email)).slice(-3)).toMatchObject([
      { subject: 'Un cliente segnala la tua assenza', text: expect.stringContaining('venerdì 12 febbraio alle 12:00') },
      { subject: 'Ultimo giorno per rispondere', text: expect.stringContaining(`#/professional/cases/${claim._id}`) },
      { subject: 'Segnalazione chiusa', text: expect.stringContaining('non ha risposto in tempo') },
    ]);
    expect((await eventsOf(customer)).slice(-2)).toEqual(['caseClosedToUser', 'refundSucceeded']);
    expect(await operatorMails(world, claim)).toEqual([]);
  });

  it('who agrees refunds once, however often they say so', async () => {
    const { professional, claim, money, readCase, report } = await reportedAbsence(world);
    expect(await readCase(professional)).toMatchObject({ canAgree: true, canWithdraw: false, costOfAgreeing: 5100 });
    const agree = () => professional.api.call('POST /cases/:id/agreement', of(claim));
    expect(await Promise.all([agree(), agree()])).toMatchObject([{ outcome: 'agreed' }, { outcome: 'agreed' }]);
    expect(await money()).toEqual(REFUNDED);
    expect(await refusalCode(report())).toBe('appointmentAlreadyDeleted');
  });

  it('cannot deny at the instant of the deadline, even before the sweep has come by', async () => {
    const { professional, claim, money } = await reportedAbsence(world);
    const atOnce = world.app.db.updateTable('cases').set({ dueAt: new Date(NOON) });
    await atOnce.where('id', '=', claim._id).execute();
    const denial = professional.api.call('POST /cases/:id/statements', saying(claim, 'Ero in studio'));
    expect(await refusalCode(denial)).toBe('caseClosed');
    expect(await money()).toEqual(REFUNDED);
  });

  it('is reported once, in words, and can neither mark a no-show nor ask for confirmation afterwards', async () => {
    const { customer, professional, visit, report, readCase } = await caseScene(world);
    await world.setClock(at('10:59'));
    expect(await refusalCode(report())).toBe('notEndedYet');
    await world.setClock(NOON);
    expect(await refusal(report('  '))).toMatchObject({ status: 400, fields: { text: expect.any(String) } });
    const both = await Promise.allSettled([report(), report()]);
    expect(both.map(({ status }) => status).toSorted()).toEqual(['fulfilled', 'rejected']);
    expect(await refusalCode(professional.api.call('POST /reservations/:id/noShow', of(visit)))).toBe('caseOpen');
    const asked = professional.api.call('POST /reservations/:id/confirmationRequest', of(visit));
    expect(await refusalCode(asked)).toBe('caseOpen');

    const claim = await readCase();
    const write = (text: string) => customer.api.call('POST /cases/:id/statements', saying(claim, text));
    for (const count of [2, 2, 3, 4, 5, 6, 7, 8, 9, 10]) await write(`Messaggio ${count}`);
    expect(await refusalCode(write('Ancora'))).toBe('tooManyStatements');
    expect(await readCase()).toMatchObject({ status: 'awaitingProfessional', deadline: hoursOn(72), canWrite: false });
    expect(await timesTold(professional, 'caseWordsToProfessional')).toBe(9);
  });

  it('who has been suspended cannot answer: the operator is told at once, and silence still refunds', async () => {
    const { professional, customer, visit, report } = await caseScene(world);
    await world.setClock(NOON);
    await operate(world, 'accounts suspend', { account: professional.email });
    const claim = (await report()).cases![0]!;
    expect(await operatorMails(world, claim)).toEqual(['Professionista assente']);
    expect(await operate(world, 'cases list')).toContainEqual(expect.objectContaining({ _id: claim._id }));
    await world.setClock(hoursOn(72));
    expect((await reread(customer, visit)).refund).toMatchObject({ amount: 6000, status: 'Succeeded' });
  });

  it('gives back a share that was sent at the 80-day limit', async () => {
    await world.setClock(at('08:00', '2026-11-01'));
    const { report, money } = await caseScene(world);
    await world.stripe.topUp(10_000);
    await world.setClock(NOON);
    await report();
    expect(await money()).toEqual({ state: 'confirmed', ...PAID });
    await world.setClock(hoursOn(72));
    expect(await money()).toMatchObject({ state: 'cancelled', refunded: 6000, held: 0 });
  });

  it('says nothing of it to an address that is not confirmed', async () => {
    const customer = await unconfirmedCustomer(world);
    const { claim } = await reportedAbsence(world, { customer });
    await decide('reject', claim);
    await world.catchUp();
    const sent = JSON.stringify(await mailsTo(world, customer.email));
    expect(sent).not.toMatch(/Professionista|Abbiamo sentito|egnalazione/);
    const waiting = world.app.db.selectFrom('mails').select('kind').where('userId', '=', customer.userId);
    expect(await waiting.where('isHeldBack', '=', true).execute()).toContainEqual({ kind: 'caseClosedToUser' });
  });
});

describe('a denial', () => {
  it('goes to the operator, holds the money and is recalled daily until they decide', async () => {
    const { customer, professional, claim, money } = await deniedAbsence(world);
    expect(await timesTold(customer, 'caseEscalated')).toBe(1);
    for (const hours of [95, 96, 119, 120, 240]) await world.setClock(hoursOn(hours));
    const again = 'Ancora in attesa: professionista assente';
    expect(await operatorMails(world, claim)).toEqual(['Professionista assente', again, again, again]);
    expect(await money()).toEqual(HELD);

    const file = await operate(world, 'cases show', { id: claim._id });
    expect(file).toMatchObject({
      needsOperator: true,
      isOverdue: true,
      refundable: 6000,
      statements: [
        { by: 'user', text: 'Ho trovato chiuso' },
        { by: 'professional', text: 'Ero in studio' },
      ],
    });
    expect(JSON.stringify(file)).not.toMatch(new RegExp(`${NOTE}|${SERVICE}`));

    await decide('reject', claim);
    expect(await money()).toEqual({ state: 'confirmed', ...PAID });
    for (const reader of [customer, professional]) {
      const { verdict } = await reader.api.call('GET /cases/:id', of(claim));
      expect(verdict).toMatchObject({ reason: 'Abbiamo sentito entrambi', refunded: 0 });
      expect((await mailsTo(world, reader.email)).at(-1)?.text).toContain('Motivo: Abbiamo sentito entrambi');
    }
    await expect(decide('refund', claim)).rejects.toThrow('already closed');
    expect(await operate(world, 'audit')).toContainEqual(
      expect.objectContaining({ command: 'cases decide', subject: claim._id }),
    );
  });

  it('is refunded in part, with a reason, and cannot be reported again', async () => {
    const { claim, money, report } = await deniedAbsence(world);
    await expect(operate(world, 'cases refund', { id: claim._id })).rejects.toThrow('reason');
    for (const amount of ['0', '60,01']) await expect(decide('refund', claim, { amount })).rejects.toThrow('amount');
    await expect(decide('suspend', claim)).rejects.toThrow('refund or reject');

    expect(await decide('refund', claim, { amount: '€ 20' })).toMatchObject({ outcome: 'partlyRefunded' });
    expect(await refusalCode(report())).toBe('caseClosed');
    await world.setClock(WINDOW_ENDS);
    expect(await money()).toEqual({ state: 'confirmed', refunded: 2000, held: 0, transferred: 3400 });
  });
});

describe('while a claim is open', () => {
  it('the QR code sends it to the operator and frees no money', async () => {
    const { professional, visit, claim, money, readCase } = await reportedAbsence(world);
    await scan(professional, visit);
    await world.setClock(hoursOn(72));
    expect(await money()).toEqual({ ...HELD, state: 'performed' });
    const { status, timeline } = await readCase();
    expect([status, timeline.map(({ event }) => event)]).toEqual([
      'awaitingOperator',
      expect.arrayContaining(['scanned']),
    ]);

    await decide('refund', claim);
    expect(await money()).toEqual(REFUNDED);
    const profile = await world.visitor.call('GET /professional-datas/:id', { params: { id: professional.id } });
    expect(profile.performedServicesCount).toBe(0);
  });

  it('a cancellation or a full refund by other means settles it, and a part does not', async () => {
    const cancelled = await reportedAbsence(world);
    const body = { cancellationReason: 'Mi scuso' };
    await cancelled.professional.api.call('POST /reservations/:id/cancellation', { ...of(cancelled.visit), body });
    expect([await cancelled.money(), (await cancelled.readCase()).outcome]).toEqual([REFUNDED, 'settled']);

    await world.setClock(at('08:00', '2027-02-01'));
    const { visit, money, readCase } = await reportedAbsence(world);
    await operate(world, 'reservations refund', { id: visit._id, amount: '10' });
    expect((await readCase()).status).toBe('awaitingProfessional');
    await operate(world, 'reservations refund', { id: visit._id, amount: '50' });
    expect(await readCase()).toMatchObject({ outcome: 'settled', verdict: { refunded: 0 } });
    await world.setClock(hoursOn(72));
    expect(await money()).toMatchObject({ refunded: 6000, held: 0 });
  });

  it('the customer confirms the visit, which closes it and pays the professional', async () => {
    const { customer, visit, money, readCase } = await deniedAbsence(world);
    const { cases } = await customer.api.call('POST /reservations/:id/confirmation', of(visit));
    expect(cases).toMatchObject([{ status: 'closed', outcome: 'confirmed' }]);
    expect(await money()).toEqual({ state: 'performed', ...PAID });
    expect((await readCase()).timeline.map(({ event }) => event)).toContain('confirmed');
  });

  it('the customer alone withdraws it, for good', async () => {
    const { customer, professional, claim, money, report } = await reportedAbsence(world);
    expect(await refusalCode(professional.api.call('POST /cases/:id/withdrawal', of(claim)))).toBe('notInThisCase');
    for (const _ of ['once', 'again'])
      expect((await customer.api.call('POST /cases/:id/withdrawal', of(claim))).outcome).toBe('withdrawn');
    expect(await refusalCode(report())).toBe('caseClosed');
    await world.setClock(WINDOW_ENDS);
    expect(await money()).toEqual({ state: 'confirmed', ...PAID });
    expect(await timesTold(professional, 'caseClosedToProfessional')).toBe(1);
  });
});

describe('a contested no-show', () => {
  it('is refunded by silence, and its timeline tells what we have on record', async () => {
    const { money, readCase, professional } = await contestedNoShow(world);
    await world.setClock(hoursOn(72));
    expect(await money()).toEqual(REFUNDED);
    expect((await readCase(professional)).timeline.map(({ text }) => text)).toEqual([
      'Prenotazione per martedì 9 febbraio alle 10:00',
      'Pagamento con carta di 60,00\u00A0€',
      'Avviso al cliente: Prenotazione confermata',
      'Avviso al professionista: Nuova prenotazione',
      "Inizio previsto dell'appuntamento",
      'Il professionista segna il cliente come assente',
      'Avviso al cliente: Appuntamento mancato',
      'Apertura della segnalazione',
      "Avviso al professionista: Il cliente contesta l'assenza",
      'Rimborso di 60,00\u00A0€: eseguito',
      'Chiusura della segnalazione',
      'Avviso al cliente: Segnalazione chiusa',
      'Avviso al professionista: Segnalazione chiusa',
      'Avviso al cliente: Rimborso eseguito',
    ]);
  });

  it('is not escaped by taking the mark back', async () => {
    const { professional, visit, money, readCase } = await contestedNoShow(world);
    await professional.api.call('DELETE /reservations/:id/noShow', of(visit));
    await world.setClock(WINDOW_ENDS);
    expect([(await readCase()).status, await money()]).toEqual(['awaitingOperator', HELD]);
  });

  it('marked late and taken back leaves the customer the three days that they were told of', async () => {
    const { customer, professional, visit, report } = await caseScene(world);
    await world.setClock(later(WINDOW_ENDS, -60));
    await professional.api.call('POST /reservations/:id/noShow', of(visit));
    expect((await customer.api.call('GET /notifications'))[0]?.body).toContain('entro venerdì 19 febbraio alle 09:00');
    await world.setClock(hoursOn(1, WINDOW_ENDS));
    await professional.api.call('DELETE /reservations/:id/noShow', of(visit));
    expect((await report()).cases).toMatchObject([{ status: 'awaitingProfessional' }]);
  });

  it('after the time to report goes straight to the operator, and silence refunds nothing', async () => {
    const { claim, money } = await contestedNoShow(world, WINDOW_ENDS);
    expect(await operatorMails(world, claim)).toEqual(['Assenza contestata']);
    await world.setClock(hoursOn(73, WINDOW_ENDS));
    expect([claim.status, await money()]).toEqual(['awaitingOperator', { state: 'noShow', ...PAID }]);
  });
});
