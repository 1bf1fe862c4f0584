import { sql } from 'kysely';
import { MAX_COMMISSION_PERCENT } from '#domain/limits.ts';
import { LIMIT_OPTION, REASON_OPTION } from '#server/cli/arguments.ts';
import { type Command, command } from '#server/cli/command.ts';
import { newId } from '#server/db/ids.ts';
import { lockProfessional } from '#server/features/practice/locks.ts';
import { accountNamed, existing } from './look-up.ts';

const SHOWN = ['coupons.id', 'code', 'value as percent'] as const;

export const couponCommands: Command[] = [
  command({
    usage: 'coupons list [account]',
    summary: "list the latest coupons, or one customer's",
    options: LIMIT_OPTION,
    async run(call) {
      const [db, { args }] = [await call.db(), call];
      const status = sql<string>`case when is_redeemed then 'redeemed' when reservation_id is null then 'unused' else 'held' end`;
      let coupons = db
        .selectFrom('coupons')
        .innerJoin('users', 'users.id', 'userId')
        .select([...SHOWN, status.as('status'), 'email']);
      if (args.has('account'))
        coupons = coupons.where('userId', '=', (await accountNamed(db, args.text('account'))).id);
      return coupons.orderBy('coupons.id', 'desc').limit(args.limit()).execute();
    },
  }),
  command({
    usage: 'coupons add <account> <percent>',
    summary: 'give a customer, by e-mail or id, a coupon for one booking',
    help: 'It comes out of the commission, so it is valid only for services whose commission is at least as large.',
    options: {
      '--code <code>': 'the name that the customer sees (default: SCONTO and the percentage)',
      ...REASON_OPTION,
    },
    run: ({ args, change }) =>
      change(async ({ db }) => {
        const { id: userId, role } = await accountNamed(db, args.text('account'));
        if (role !== 'user') throw new Error('Only a customer can have a coupon.');
        const value = args.percent(1, MAX_COMMISSION_PERCENT);
        const code = args.has('code') ? args.name('code') : `SCONTO${value}`;
        return db
          .insertInto('coupons')
          .values({ id: newId(), userId, code, value })
          .returning([...SHOWN, 'userId'])
          .executeTakeFirstOrThrow();
      }),
  }),
  command({
    usage: 'coupons remove <id>',
    summary: 'take back an unused coupon',
    options: REASON_OPTION,
    run: ({ args, change }) =>
      change(async (tx) => {
        const [{ db }, id] = [tx, args.id()];
        const holder = db.selectFrom('coupons').select('userId').where('id', '=', id);
        const named = db
          .selectFrom('reservations')
          .select('professionalId')
          .where('buyerId', '=', holder)
          .where('couponId', '=', id);
        for (const { professionalId } of await named.orderBy('professionalId').execute())
          await lockProfessional(tx, professionalId);
        // The customer's lock, under which a booking takes a coupon.
        existing(
          await db.selectFrom('users').select('id').where('id', '=', holder).forNoKeyUpdate().executeTakeFirst(),
          `coupon ${id}`,
        );
        const { reservationId, isRedeemed } = await holder
          .select(['reservationId', 'isRedeemed'])
          .executeTakeFirstOrThrow();
        if (reservationId || isRedeemed) throw new Error('This coupon is in use or has been redeemed.');
        // Holds that ended, and bookings refunded in full, still name it. They keep their discount.
        await db
          .updateTable('reservations')
          .set({ couponId: null })
          .where('buyerId', '=', holder)
          .where('couponId', '=', id)
          .execute();
        return db
          .deleteFrom('coupons')
          .where('id', '=', id)
          .returning([...SHOWN, 'userId'])
          .executeTakeFirstOrThrow();
      }),
  }),
];
