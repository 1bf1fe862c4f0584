import { REASON_OPTION } from '#server/cli/arguments.ts';
import { type Command, command, listCommand } from '#server/cli/command.ts';
import { eachOf } from '#server/features/operator/presenting.ts';
import { addCoupon, listCoupons, removeCoupon } from '#server/features/operator/coupons.ts';

export const couponCommands: Command[] = [
  listCommand({
    usage: 'coupons list [account]',
    summary: "list the latest coupons, or one customer's",
    async run({ app, args, listing }) {
      const found = await listCoupons(app, { account: args.optional('account'), ...listing });
      return eachOf(found, ({ customer, ...coupon }) => ({ ...coupon, email: customer.email }));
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
    run: ({ app, operator, args }) =>
      addCoupon(app, operator, { account: args.text('account'), percent: args.percent(), code: args.optional('code') }),
  }),
  command({
    usage: 'coupons remove <id>',
    summary: 'take back an unused coupon',
    options: REASON_OPTION,
    run: ({ app, operator, args }) => removeCoupon(app, operator, args.id()),
  }),
];
