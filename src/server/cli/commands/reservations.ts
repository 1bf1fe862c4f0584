import { REASON_OPTION } from '#server/cli/arguments.ts';
import { type Command, command, listCommand } from '#server/cli/command.ts';
import { eachOf } from '#server/features/operator/presenting.ts';
import { listReservations } from '#server/features/operator/find-reservations.ts';
import { refundReservation } from '#server/features/operator/refunds.ts';
import { cancelReservation } from '#server/features/operator/reservations.ts';

export const reservationCommands: Command[] = [
  listCommand({
    usage: 'reservations list [account-or-id]',
    summary: 'list reservations made through Premura, the last to start first: all, those of an account, or one',
    help: "The id is the reservation's, or that of its payment at Stripe (pi_…).",
    async run({ app, args, listing }) {
      const reservations = await listReservations(app, { of: args.optional('account-or-id'), ...listing });
      return eachOf(
        reservations,
        ({ _id, from, state, customer, professional, total, refunded, refundStatus, paymentIntentId }) => ({
          id: _id,
          startsAt: from,
          state,
          customer: customer.email,
          professional: professional.name,
          total,
          refunded,
          refundStatus,
          paymentIntentId,
        }),
      );
    },
  }),
  command({
    usage: 'reservations refund <id>',
    summary: 'refund part or all of a payment, and leave the reservation as it is',
    help: 'Both sides are told, and the professional and the operator give back their shares in proportion.',
    options: { '--amount <euros>': 'such as 12,50 (default: all that is left)', ...REASON_OPTION },
    run: ({ app, operator, args }) => refundReservation(app, operator, args.id(), { amount: args.euros('amount') }),
  }),
  command({
    usage: 'reservations cancel <id>',
    summary: 'cancel a reservation and refund all that was paid',
    help: 'It works after the visit too, and on a late cancellation, whose remaining 70% it refunds.\nBoth sides are told, and the professional and the operator each give back their share.',
    options: REASON_OPTION,
    run: ({ app, operator, args }) => cancelReservation(app, operator, args.id()),
  }),
];
