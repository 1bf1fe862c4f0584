import { expect, vi } from 'vitest';
import { ApiFailure } from '#contract/client.ts';
import type { Reservation } from '#contract/models/reservation.ts';
import { bookAndPay, of, reread, scan } from '#tests/support/bookings.ts';
import { hours, newCustomer, newProfessional, type Professional } from '#tests/support/people.ts';
import type { stripeControl } from '#tests/support/stripe-control.ts';
import { at, later } from '#tests/support/times.ts';
import type { World } from '#tests/support/world.ts';

/** Each step waits for progress, never for time, so a slow machine only takes longer. */
export const PATIENCE = { timeout: 300_000, interval: 100 };

interface Rig {
  world: World;
  stripe: ReturnType<typeof stripeControl>;
  /** The `premura` command. It must succeed. */
  premura: (...args: string[]) => Promise<void>;
}

/** A request can meet a connection that a restart has closed. */
const persist = <Answer>(ask: () => Promise<Answer>) =>
  ask().catch((error: unknown) => {
    if (error instanceof ApiFailure && (error.status === 0 || error.status === 503)) return ask();
    throw error;
  });

/** Books, while Stripe is well, the visits of one morning whose money each takes another way. */
export async function bookVisits({ world, stripe, premura }: Rig, day: string) {
  const customer = await newCustomer(world);
  async function practice<Name extends string>(...names: Name[]) {
    const professional = await newProfessional(world, {
      schedule: { days: hours('08:00', '13:00') },
      service: { duration: 30 },
    });
    await vi.waitUntil(
      async () => (await professional.api.call('GET /professionaldatas/me')).user.paymentsEnabled,
      PATIENCE,
    );
    const visits = {} as Record<Name, Reservation>;
    for (const [index, name] of names.entries())
      visits[name] = await bookAndPay(customer, professional, later(at('08:00', day), 45 * index));
    return { professional, ...visits };
  }
  const anna = await practice('reversed', 'sent', 'missed', 'contested', 'won', 'lost', 'forgotten');
  const bruno = await practice('owed', 'repaying');

  const paymentOf = async ({ _id }: Reservation) =>
    (await stripe.payments()).find(({ metadata }) => metadata.reservationId === _id)!;
  const untilStripeHas = (figure: 'transferred' | 'reversed', visit: Reservation) =>
    vi.waitUntil(async () => (await paymentOf(visit))[figure] > 0, PATIENCE);
  const untilBalanceHas = (figure: 'transferred' | 'owed', { api }: Professional) =>
    vi.waitUntil(async () => (await persist(() => api.call('GET /balance')))[figure] > 0, PATIENCE);
  const refundPart = ({ _id }: Reservation) => premura('reservations', 'refund', _id, '--amount', '20');
  const body = { text: 'Io c’ero' };

  /** The bank has the money before the refund comes, so that it becomes a debt. */
  async function runUpDebt() {
    await persist(() => scan(bruno.professional, bruno.owed));
    await untilBalanceHas('transferred', bruno.professional);
    await stripe.payOut((await paymentOf(bruno.owed)).transfers[0]!.accountId);
    await refundPart(bruno.owed);
    await untilBalanceHas('owed', bruno.professional);
  }

  async function openCases() {
    const { api } = anna.professional;
    await persist(() => scan(anna.professional, anna.reversed));
    await persist(() => customer.api.call('POST /reservations/:id/absenceReport', { ...of(anna.missed), body }));
    await api.call('POST /reservations/:id/noShow', of(anna.contested));
    const { cases } = await customer.api.call('POST /reservations/:id/noShowContest', { ...of(anna.contested), body });
    await api.call('POST /cases/:id/statements', { ...of(cases![0]!), body });
    for (const visit of [anna.won, anna.lost]) await stripe.dispute((await paymentOf(visit)).paymentIntentId);
    await untilBalanceHas('transferred', anna.professional);
  }

  return {
    customer,
    professionals: [anna.professional, bruno.professional],

    /** Once the visits are over. */
    begin: () => Promise.all([runUpDebt(), openCases()]),

    /** Returns as soon as Stripe has made a transfer and a reversal. */
    async moveShares() {
      await Promise.all([refundPart(anna.reversed), scan(anna.professional, anna.sent)]);
      await Promise.all([untilStripeHas('reversed', anna.reversed), untilStripeHas('transferred', anna.sent)]);
    },

    async decide() {
      await persist(() => scan(bruno.professional, bruno.repaying));
      const { cases } = await persist(() => reread(customer, anna.contested));
      await premura('cases', 'refund', cases![0]!._id, '--amount', '30', '--reason', 'Metà per uno');
      for (const outcome of ['won', 'lost'] as const)
        await stripe.decideDispute((await paymentOf(anna[outcome])).disputes[0]!.id, outcome);
    },

    /** Of €60, with €9 of commission: what went to the professional, came back, and went to the customer. */
    async expectEndings() {
      const endings: Record<string, number[]> = {};
      for (const [name, visit] of Object.entries({ ...anna, ...bruno })) {
        if (!('_id' in visit)) continue;
        const { transferred, reversed, refunded, disputed } = await paymentOf(visit);
        endings[name] = [transferred, reversed, refunded + disputed];
      }
      expect(endings).toEqual({
        reversed: [5100, 1700, 2000],
        sent: [5100, 0, 0],
        missed: [0, 0, 6000],
        contested: [2550, 0, 3000],
        won: [5100, 0, 0],
        lost: [0, 0, 6000],
        forgotten: [5100, 0, 0],
        owed: [5100, 0, 2000],
        repaying: [3400, 0, 0],
      });
    },
  };
}
