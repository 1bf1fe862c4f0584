import { REASON_OPTION } from '#server/cli/arguments.ts';
import { type Command, command } from '#server/cli/command.ts';
import { columns, table } from '#server/cli/output.ts';
import { settleDifferences } from '#server/features/operator/differences.ts';
import { DIFFERENCE_KINDS, type Reconciliation } from '#server/features/operator/reconcile.ts';

function describe({ payments, refundsUnderWay, accepted, differences }: Reconciliation): string {
  const summary = `Payments compared: ${payments}. Refunds under way: ${refundsUnderWay}. Differences accepted earlier: ${accepted}.`;
  if (differences.length === 0) return `${summary}\nNo difference.`;
  const rows = differences.map(({ kind, ...figures }) => ({ ...figures, difference: DIFFERENCE_KINDS[kind] }));
  return `${summary}\n\n${table(rows)}`;
}

export const reconcileCommand: Command = command({
  usage: 'reconcile',
  summary: "compare our books with Stripe's, payment by payment",
  help: `It exits with 1 if there is a difference. The kinds:\n${columns(Object.entries(DIFFERENCE_KINDS).map((kind) => ['', ...kind]))}`,
  options: {
    '--repair': 'first ask Stripe again about each reservation that differs, as its lost webhooks would have made us',
    '--accept <payment>': "stop reporting a payment's present differences, once you have dealt with them",
    ...REASON_OPTION,
  },
  run: ({ app, operator, args }) =>
    settleDifferences(app, operator, { repair: args.has('repair'), accept: args.optional('accept') }),
  describe,
  hasFailed: ({ differences }) => differences.length > 0,
});
