import { globSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { addMonths, monthOf } from '#domain/calendar.ts';
import { sumsOf } from '#domain/ledger.ts';
import { updateBooks } from '#server/features/billing/books/update.ts';
import { readFigures } from '#server/features/operator/figures.ts';
import type { Reconciliation } from '#server/features/operator/reconcile/reconcile.ts';
import { readCommissionBooks, setFirstMonth } from '#server/features/operator/tax/commission-books.ts';
import { transact } from '#server/transaction.ts';
import { VERSION } from '#server/version.ts';
import { type AccountAnswers, answersOf, readAnswers } from '#tests/fixtures/answers.ts';
import { changedSince, type Month, rowsOf } from '#tests/fixtures/changed-since.ts';
import { emptyTablesIn } from '#tests/fixtures/gaps.ts';
import { logEverybodyIn, type Login, logInAs } from '#tests/fixtures/logins.ts';
import { ask } from '#tests/fixtures/records.ts';
import { emptyCalendarUrl } from '#tests/support/calendars.ts';
import { freshDatabase, type TestDatabase } from '#tests/support/database.ts';
import { operate } from '#tests/support/operator.ts';
import { sum } from '#tests/support/sum.ts';
import { IS_THOROUGH } from '#tests/support/thorough.ts';
import { at } from '#tests/support/times.ts';
import { openWorld, refusalCode, type World } from '#tests/support/world.ts';
import { commandLine } from './operating/command-line.ts';

const FIXTURES = join(import.meta.dirname, '../fixtures');
const BACKUPS = globSync('**/*.backup', { cwd: FIXTURES });
/** The usual run has the first release, and of the later ones the story that holds the most. */
const RESTORED = BACKUPS.filter((name) => IS_THOROUGH || /^practice|0\.1\.0/.test(name));

const headingsOf = ({ csv }: Month) => csv.split(/\r?\n/)[0]!.split(';');

/** What went back to customers in each month from January, by the stories. 0.1.0 showed it in the payment's month. */
const REFUNDED: Record<string, number[]> = {
  'professionista@example.com': [0, 6000, 0, 0, 0],
  'anna@example.com': [3001, 4499 + 3335 + 3001 + 1001 + 1350 + 31 + 900 + 3335, 0, 900, 0],
  'bruno@example.com': [0, 999_999 + 6001 + 1800 + 1620 + 765 + 1620 + 6001, 3781, 1620, 0],
};

function expectSameMonths(now: Month[], before: Month[], email: string, kpiOf: (month: Month) => object) {
  for (const [index, expected] of before.entries()) {
    const [actual, label] = [now[index]!, `${email} ${expected.month}`];
    expect.soft(actual.sales, label).toMatchObject(expected.sales);
    expect.soft(actual.kpi, label).toMatchObject(kpiOf(expected));
    expect.soft(rowsOf(actual), label).toMatchObject(rowsOf(expected));
    expect.soft(headingsOf(actual).slice(0, headingsOf(expected).length), label).toEqual(headingsOf(expected));
  }
}

it('has backups of this version, with no table left empty without a reason', async () => {
  const backups = BACKUPS.filter((name) => name.endsWith(`-${VERSION}.backup`)).map((name) => join(FIXTURES, name));
  expect(backups, 'Run `npm run fixture`').not.toEqual([]);
  expect(await emptyTablesIn(backups)).toEqual([]);
});

describe.each(RESTORED)('the backup %s, restored and migrated', (name) => {
  const file = join(FIXTURES, name);
  const released = answersOf(file);
  const release = /premura-(.*)\.backup/.exec(name)![1]!;
  const [changed, isFirst] = [changedSince(release), release === '0.1.0'];
  const factors = Object.entries(released.secondFactors ?? {});
  let logins: Login[];
  let database: TestDatabase;
  let world: World;
  let today: AccountAnswers[];
  const pairs = () => released.accounts.map((before, index) => ({ before, now: today[index]! }));

  beforeAll(async () => {
    database = await freshDatabase();
    expect(await commandLine(database.env).text('restore', file)).toMatchObject({ status: 0 });
    world = await openWorld({}, database);
    await world.catchUp();
    logins = await logEverybodyIn(world, released.secondFactors);
    today = await readAnswers(world, logins);
  });
  afterAll(async () => {
    await world.close();
    await database.dispose();
  });

  it.runIf(isFirst)("leaves own clients at their category's commission until the operator sets theirs", async () => {
    expect(await operate(world, 'commissions own')).toEqual({ percent: null });
  });

  it('shows each side the reservations that its release did', () => {
    expect(today.map(({ email }) => email)).toEqual(released.accounts.map(({ email }) => email));
    for (const { before, now } of pairs()) {
      expect.soft(now.listed, before.email).toEqual(before.listed);
      expect.soft(now.reservations, before.email).toMatchObject(changed.reservations(before));
    }
  });

  it('has the same sales, figures and export by appointment date, to the cent', () => {
    for (const { before, now } of pairs())
      expectSameMonths(now.byAppointment, before.byAppointment, before.email, changed.kpi);
  });

  it('has the same takings by payment date', () => {
    const { paymentTotals } = changed;
    for (const { before, now } of pairs()) {
      if (paymentTotals)
        expect.soft(paymentTotals(now.byPayment), before.email).toEqual(paymentTotals(before.byPayment));
      else expectSameMonths(now.byPayment, before.byPayment, before.email, changed.kpi);
    }
  });

  it.runIf(!isFirst)('answers every other read as its release did', async () => {
    expect(released.records).not.toEqual([]);
    for (const record of released.records!)
      expect
        .soft(await ask(world, logins, record), `${record.email} ${record.path}`)
        .toMatchObject(changed.record(record));
  });

  it.runIf(factors.length > 0)(
    'takes the recovery codes that its release gave out, and no login without a code',
    async () => {
      for (const [email, { recoveryCode }] of factors) {
        const login = logins.find((each) => each.email === email)!;
        expect(await refusalCode(logInAs(world, login))).toBe('secondFactorRequired');
        expect(await logInAs(world, login, recoveryCode)).toMatchObject({ userId: login.userId });
      }
    },
  );

  it.runIf(isFirst)('dates each refund when it was made', () => {
    for (const { email, byPayment } of today.filter(({ role }) => role === 'professional')) {
      const refunded = byPayment.map(({ sales }) => sum(sales, 'refundAmount'));
      expect.soft(refunded, email).toEqual(REFUNDED[email]);
    }
  });

  it("has the entries that today's rules would have made", async () => {
    const { db } = world.app;
    const entries = async () => new Set(await db.selectFrom('ledgerEntries').selectAll().execute());
    const migrated = await entries();
    expect(migrated.size).toBeGreaterThan(0);
    for (const { id } of await db.selectFrom('reservations').select('id').execute())
      await transact(world.app, (tx) => updateBooks(tx, id));
    expect(await entries()).toEqual(migrated);
  });

  it("has every entry in its month's figures", async () => {
    const entries = await world.app.db.selectFrom('ledgerEntries').select(['at', 'kind', 'amount']).execute();
    for (const [month, own] of Map.groupBy(entries, ({ at }) => monthOf(at.getTime()))) {
      const { payment, refund } = sumsOf(own);
      expect(await readFigures(world.app, month)).toMatchObject({ taken: payment, refunded: refund });
    }
  });

  it("agrees with Stripe's books, but for the failed refunds that its release reported too", async () => {
    const { differences, ...counts } = await operate<Reconciliation>(world, 'reconcile', { all: 'true' });
    const { differences: reported, ...countsThen } = released.reconciliation;
    expect(counts).toMatchObject(countsThen);
    expect(new Set(differences)).toEqual(new Set(reported));

    // One that was closed by hand never reaches Stripe. The others can still be paid out.
    for (const { kind, paymentIntentId } of reported)
      if (kind === 'refundMissing') await operate(world, 'reconcile', { accept: paymentIntentId });
    for (const { id, status } of await operate<{ id: string; status: string }[]>(world, 'refunds list'))
      if (status === 'Failed') await operate(world, 'refunds retry', { id });
    for (const { id, status } of (await world.stripe.payments()).flatMap(({ refunds }) => refunds))
      if (status === 'pending') await world.stripe.settleRefund(id, 'succeeded');
    await world.catchUp();
    expect(await operate(world, 'reconcile')).toMatchObject({ refundsUnderWay: 0, differences: [] });
  });

  // These two come last, since they move the clock.
  it.runIf(!isFirst)('carries on into the next month with books that agree', async () => {
    // The release read its calendar from a port that is no longer ours.
    await world.app.db
      .updateTable('busyCalendars')
      .set({ url: await emptyCalendarUrl() })
      .execute();
    await world.setClock(at('08:00', `${addMonths(monthOf(world.app.clock.now()), 1)}-15`));
    expect(await operate(world, 'reconcile')).toMatchObject({ differences: [] });
  });

  it.runIf(isFirst)(
    'invoices no commission until the operator, who has done so elsewhere, chooses the first month',
    async () => {
      const month = monthOf(world.app.clock.now());
      await world.setClock(at('08:00', `${addMonths(month, 1)}-01`));
      expect(await operate(world, 'commission-invoices list')).toEqual([]);
      const { rows } = await sql`
      select from sandbox.mailbox where message ->> 'subject' = 'Da che mese fatturare le commissioni?'`.execute(
        world.app.db,
      );
      expect(rows).not.toEqual([]);

      await setFirstMonth(world.app, { name: 'test' }, (await readCommissionBooks(world.app)).summedFrom);
      await world.catchUp();
      expect(await operate(world, 'commission-invoices list')).not.toEqual([]);
    },
  );
});
