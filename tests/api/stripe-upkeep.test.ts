import { sql } from 'kysely';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { sweepAccounts } from '#server/features/billing/account-sweep.ts';
import { followAccount } from '#server/features/billing/connect.ts';
import type { Finding } from '#server/features/operator/doctor/examine.ts';
import { PaymentsRefused, PaymentsUnreachable } from '#server/gateways/payments/payment-gateway.ts';
import { bookAndPay, scan } from '#tests/support/bookings.ts';
import { operate } from '#tests/support/operator.ts';
import { newCustomer, newProfessional, type Professional } from '#tests/support/people.ts';
import { at } from '#tests/support/times.ts';
import { useWorld } from '#tests/support/world.ts';
import { commandLine } from './operating/command-line.ts';

const world = useWorld();

const rowOf = ({ id }: Professional) =>
  world.app.db.selectFrom('professionals').selectAll().where('id', '=', id).executeTakeFirstOrThrow();

describe('doctor', () => {
  const stripeFindings = async () =>
    (await operate<Finding[]>(world, 'doctor'))
      .filter(({ check }) => check === 'stripe')
      .map(({ status, detail }) => `${status}: ${detail}`);

  test('opens and closes a card page, which troubles neither the webhook nor the books', async () => {
    expect(await stripeFindings()).toContain('ok: A card page was opened and closed.');
    expect((await world.app.payments.readWebhookSetup()).undelivered).toEqual([]);
    await world.catchUp();
    const { rows } =
      await sql`select status, (select count(*) from stripe_stand_in.events where attempts > 0) as refused
      from stripe_stand_in.sessions where client_reference_id = 'doctor'`.execute(world.app.db);
    expect(rows).toEqual([{ status: 'expired', refused: 0 }]);
    expect(await operate(world, 'reconcile')).toMatchObject({ differences: [] });

    using _refusing = vi
      .spyOn(world.app.payments, 'createCheckout')
      .mockRejectedValue(new PaymentsRefused('Not activated.'));
    expect((await stripeFindings()).slice(-2)).toEqual([
      expect.stringMatching(/^failed: Customers cannot pay. Stripe says: "Not activated." Check/),
      expect.stringMatching(/^ok: Payouts are manual/),
    ]);
  });

  test('fails payouts that would take the money held for professionals', async () => {
    await bookAndPay(await newCustomer(world), await newProfessional(world));
    onTestFinished(() => world.stripe.setPlatform({ payoutInterval: 'manual' }));
    for (const [payoutInterval, minimumBalance, expected] of [
      ['manual', 0, /^ok: .*leave the €51.00 held/],
      ['daily', 0, /^failed: .*whole balance daily.*choose manual payouts/],
      ['daily', 5099, /^failed: .*leave €50.99, less than the €51.00/],
      ['daily', 5100, /^ok: .*covers/],
    ] as const) {
      await world.stripe.setPlatform({ payoutInterval, minimumBalance });
      expect((await stripeFindings()).at(-1)).toMatch(expected);
    }
  });
});

describe('the round of connected accounts', () => {
  test('finds an account that was disabled with no word, then enabled, and sends what it was refused', async () => {
    const professional = await newProfessional(world);
    const visit = await bookAndPay(await newCustomer(world), professional);
    const accountId = (await rowOf(professional)).stripeAccountId!;
    await world.stripe.faults({ webhooks: { drop: 1 } });
    async function switchQuietly(enabled: boolean) {
      await world.stripe.setAccountEnabled(accountId, enabled);
      expect((await rowOf(professional)).paymentsEnabled).toBe(!enabled);
      await world.app.db
        .updateTable('accountSweep')
        .set({ nextAt: new Date(0) })
        .execute();
      await sweepAccounts(world.app);
      await expect.poll(async () => (await rowOf(professional)).paymentsEnabled).toBe(enabled);
    }
    const transferred = async () => {
      await world.catchUp();
      return (await professional.api.call('GET /balance')).transferred;
    };

    await switchQuietly(false);
    await world.setClock(at('10:00'));
    await scan(professional, visit);
    expect(await transferred()).toBe(0);
    expect(await commandLine({ ...world.database.env, PUBLIC_URL: world.url })('doctor')).toContainEqual(
      expect.objectContaining({ status: 'warning', detail: expect.stringMatching(/refused: 1.*transfers list/) }),
    );
    await switchQuietly(true);
    expect(await transferred()).toBe(5100);
  });

  test('an answer that is out of date when it arrives is not the last word', async () => {
    const professional = await newProfessional(world);
    using _stale = vi.spyOn(world.app.payments, 'isAccountReady').mockResolvedValueOnce(false);
    expect(await followAccount(world.app, (await rowOf(professional)).stripeAccountId!)).toBe(true);
    expect((await rowOf(professional)).paymentsEnabled).toBe(true);
  });

  test('reads thirty at a turn, each once a day, and gets past one that fails', async () => {
    const accounts = Array.from({ length: 45 }, (_, n) => `acct_${10 + n}`);
    const failures = { acct_12: new PaymentsRefused('Closed.'), acct_14: new PaymentsUnreachable('No answer.') };
    const read: string[] = [];
    async function isAccountReady(accountId: string) {
      read.push(accountId);
      if (accountId in failures) throw failures[accountId];
      return true;
    }
    // The server's own sweep sees nothing of this transaction.
    const db = await world.app.db.startTransaction().execute();
    onTestFinished(() => db.rollback().execute());
    await sql`update professionals set stripe_account_id = null`.execute(db);
    await sql`with people as (
        insert into users (id, role, email, password_hash, first_name, last_name, created_at, deleted_at)
        select id, 'professional', id, '', '', '', now(), case id when 'acct_54' then now() end from unnest(${accounts}::text[]) id returning id)
      insert into professionals (id, user_id, category_id, profession, address, city, lng, lat, located_at, stripe_account_id, payments_enabled)
      select id, id, (select min(id) from categories), '', '', '', 0, 0, now(), id, true from people`.execute(db);
    await db
      .updateTable('accountSweep')
      .set({ afterAccountId: '', nextAt: new Date(0) })
      .execute();

    const app = { ...world.app, db, log: { warn() {} }, payments: { isAccountReady } };
    const start = Date.now();
    async function readAfter(seconds: number) {
      using _clock = vi.spyOn(Date, 'now').mockReturnValue(start + seconds * 1000);
      // As two processes would.
      await Promise.all([sweepAccounts(app), sweepAccounts(app)]);
      return read.splice(0);
    }
    expect(await readAfter(0)).toEqual(accounts.slice(0, 5));
    expect(await readAfter(14)).toEqual([]);
    expect(await readAfter(15)).toEqual(accounts.slice(5, 35));
    // The last has deleted their account.
    expect(await readAfter(30)).toEqual(accounts.slice(35, 44));
    expect(await readAfter(86_399)).toEqual([]);
    expect(await readAfter(86_400)).toEqual(accounts.slice(0, 5));
  });
});
