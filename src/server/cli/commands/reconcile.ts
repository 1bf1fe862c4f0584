import { REASON_OPTION } from '#server/cli/arguments.ts';
import { type Command, command } from '#server/cli/command.ts';
import { cell, columns, table } from '#server/cli/output.ts';
import { DIFFERENCE_KINDS } from '#server/features/operator/reconcile/compare.ts';
import { settleDifferences } from '#server/features/operator/reconcile/differences.ts';
import type { Reconciliation } from '#server/features/operator/reconcile/reconcile.ts';

function describe({ since, payments, refundsUnderWay, accepted, differences }: Reconciliation): string {
  const scope = since ? ` (changed since ${cell('since', since)})` : '';
  const summary = `Payments compared: ${payments}${scope}. Refunds under way: ${refundsUnderWay}. Differences accepted earlier: ${accepted}.`;
  if (differences.length === 0) return `${summary}\nNo difference.`;
  const rows = differences.map(({ kind, ...figures }) => ({ ...figures, difference: DIFFERENCE_KINDS[kind] }));
  return `${summary}\n\n${table(rows)}`;
}

export const reconcileCommand: Command = command({
  usage: 'reconcile',
  summary: "compare our books with Stripe's, payment by payment",
  help: `It exits with 1 if there is a difference. The kinds:\n${columns(Object.entries(DIFFERENCE_KINDS).map((kind) => ['', ...kind]))}`,
  options: {
    '--all': 'compare every payment, not only those that changed since the last run with no difference',
    '--repair': 'first ask Stripe again about each reservation that differs, as its lost webhooks would have made us',
    '--accept <payment>': "stop reporting a payment's present differences, once you have dealt with them",
    ...REASON_OPTION,
  },
  run: ({ app, operator, args }) =>
    settleDifferences(app, operator, {
      all: args.has('all'),
      repair: args.has('repair'),
      accept: args.optional('accept'),
    }),
  describe,
  hasFailed: ({ differences }) => differences.length > 0,
});
