import { sql } from 'kysely';
import { LIMIT_OPTION, REASON_OPTION } from '#server/cli/arguments.ts';
import { type Command, command } from '#server/cli/command.ts';
import { closeCheckoutOf } from '#server/features/marketplace/checkout/holds.ts';
import { cancelInFull } from '#server/features/operator/cancellation.ts';
import { accountNamed, existing, nameOfUser } from './look-up.ts';

export const reservationCommands: Command[] = [
  command({
    usage: 'reservations list [account-or-id]',
    summary: 'list reservations made through Premura, the last to start first: all, those of an account, or one',
    help: "The id is the reservation's, or that of its payment at Stripe (pi_…).",
    options: LIMIT_OPTION,
    async run(call) {
      const [db, { args }] = [await call.db(), call];
      // What is booked can tell of a person's health, and the operator has no need of it.
      const reservations = db
        .selectFrom('reservations as r')
        .innerJoin('users as buyer', 'buyer.id', 'r.buyerId')
        .innerJoin('professionals as p', 'p.id', 'r.professionalId')
        .innerJoin('users as owner', 'owner.id', 'p.userId')
        .leftJoin('checkouts as c', (join) =>
          join.onRef('c.reservationId', '=', 'r.id').on('c.status', '=', 'paid').on('c.isDuplicate', '=', false),
        )
        .select(['r.id', 'startsAt', 'state', 'buyer.email as customer', nameOfUser('owner').as('professional')])
        .select([
          sql<number>`price - discount_amount`.as('total'),
          'refundAmount as refunded',
          'refundStatus',
          'paymentIntentId',
        ])
        .orderBy('startsAt', 'desc')
        .limit(args.limit());
      if (!args.has('account-or-id')) return reservations.execute();

      const typed = args.text('account-or-id');
      const byId = await reservations
        .where((eb) => eb('r.id', '=', typed.toLowerCase()).or('paymentIntentId', '=', typed))
        .execute();
      if (byId.length > 0) return byId;
      const { id, professionalId } = await accountNamed(db, typed, 'reservation, payment or account');
      return reservations.where(professionalId ? 'r.professionalId' : 'r.buyerId', '=', professionalId ?? id).execute();
    },
  }),
  command({
    usage: 'reservations cancel <id>',
    summary: 'cancel a reservation and refund all that was paid',
    help: 'It works after the visit too, and on a late cancellation, whose remaining 70% it refunds.\nBoth sides are told, and the professional and the operator each give back their share.',
    options: REASON_OPTION,
    async run({ args, change, host }) {
      const id = args.id();
      const cancelled = await change(async (tx) => {
        existing(
          await tx.db.selectFrom('reservations').select('id').where('id', '=', id).executeTakeFirst(),
          `reservation ${id}`,
        );
        return { id, state: 'cancelled', refunded: await cancelInFull(tx, id) };
      });
      await closeCheckoutOf(await host.app(), id);
      return cancelled;
    },
  }),
];
