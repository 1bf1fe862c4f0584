import { MAX_COMMISSION_PERCENT } from '#domain/limits.ts';
import { type Command, command } from '#server/cli/command.ts';
import {
  addCommission,
  editCommission,
  listCommissions,
  readOwnCommission,
  setCommissionActive,
  setOwnCommission,
} from '#server/features/operator/commissions.ts';

export const commissionCommands: Command[] = [
  command({
    usage: 'commissions list',
    summary: 'list the commissions. The one with no category is the default',
    run: ({ app }) => listCommissions(app),
  }),
  command({
    usage: 'commissions add <category> <name> <percent>',
    summary: "add a commission. A category's new services take one of its own, or the default if it has none",
    run: ({ app, operator, args }) =>
      addCommission(app, operator, {
        category: args.text('category'),
        name: args.text('name'),
        percent: args.percent(),
      }),
  }),
  command({
    usage: 'commissions edit <id>',
    summary: 'change a commission, or "default". Reservations keep the percentage at which they were made',
    options: { '--name <name>': 'its name', '--percent <percent>': `from 0 to ${MAX_COMMISSION_PERCENT}` },
    run: ({ app, operator, args }) =>
      editCommission(app, operator, args.id(), {
        name: args.optional('name'),
        percent: args.has('percent') ? args.percent() : undefined,
      }),
  }),
  command({
    usage: 'commissions disable <id>',
    summary: 'stop offering a commission; the services that have it keep it',
    run: ({ app, operator, args }) => setCommissionActive(app, operator, args.id(), false),
  }),
  command({
    usage: 'commissions enable <id>',
    summary: 'offer a commission again',
    run: ({ app, operator, args }) => setCommissionActive(app, operator, args.id(), true),
  }),
  command({
    usage: 'commissions own',
    summary: "show the commission on a professional's own clients. While it is not set, they pay their service's",
    run: ({ app }) => readOwnCommission(app),
  }),
  command({
    usage: 'commissions set-own <percent>',
    summary: "set the commission on a professional's own clients. A service with a lower one keeps it",
    run: ({ app, operator, args }) => setOwnCommission(app, operator, args.percent()),
  }),
];
