import type { CaseFile, QueuedCase } from '#contract/models/case.ts';
import type { Decision } from '#domain/cases.ts';
import { readEuros } from '#domain/money.ts';
import { type Command, command, listCommand } from '#server/cli/command.ts';
import { asText, table } from '#server/cli/output.ts';
import { decideCase } from '#server/features/operator/case-decisions.ts';
import { CASE_FILTERS, listCases, readCase } from '#server/features/operator/cases.ts';
import { answerDispute, previewDisputeAnswer } from '#server/features/operator/dispute-answers.ts';
import { checked } from '#server/features/operator/refusal.ts';

const READ_BY_BOTH = { '--reason <text>': 'why; required, and both sides read it' };

const decision = (name: string, which: Decision, summary: string): Command =>
  command({
    usage: `cases ${name} <id>`,
    summary,
    options: READ_BY_BOTH,
    run: ({ app, operator, args }) => decideCase(app, operator, args.id(), { decision: which }),
  });

const rowOf = ({
  _id,
  kind,
  status,
  deadline,
  outcome,
  customerName,
  professionalName,
  visit,
}: QueuedCase): object => ({
  id: _id,
  kind,
  status: outcome ?? status,
  deadline,
  customer: customerName,
  professional: professionalName,
  total: visit?.total,
});

function describeCase(file: CaseFile): string {
  const { visit, verdict, review, dispute, customer, professional } = file;
  const record = ({ email, lostCases, otherCases, isSuspended }: CaseFile['customer']): string =>
    `${email}, lost ${lostCases} of ${otherCases} other cases${isSuspended ? ', suspended' : ''}`;
  const facts = {
    ...rowOf(file),
    customerAccount: record(customer),
    professionalAccount: record(professional),
    ...(visit && { reservation: visit._id, refunded: visit.refunded }),
    ...(visit?.wasDisturbed && {
      note: 'The professional had disturbed this visit: it is paid only if it took place.',
    }),
    ...(review && { review: `${review.rating}/5 ${review.review}` }),
    ...(dispute && { amount: dispute.amount, bankSays: dispute.reason }),
    ...(verdict && { verdict: verdict.text, reason: verdict.reason }),
  };
  return [facts, file.statements, file.timeline.map(({ at, text }) => ({ at, text }))].map(table).join('\n\n');
}

const STATEMENT = { '--statement <text>': 'your own words to the bank, in English, with no health data' };

export const caseCommands: Command[] = [
  listCommand({
    usage: 'cases list [account-or-id]',
    summary: 'list the cases that wait for you, the most urgent first, or all those of an account or a reservation',
    options: { '--status <status>': `which to list: ${CASE_FILTERS.join(', ')}` },
    run: ({ app, args, listing }) => {
      const of = args.optional('account-or-id');
      const status = args.optional('status')?.toLowerCase() ?? (of ? 'all' : 'waiting');
      return listCases(app, { of, status, ...listing });
    },
    describe: (cases) => table(cases.map(rowOf)),
  }),
  command({
    usage: 'cases show <id>',
    summary: "show a case with both sides' words and its timeline",
    run: ({ app, args }) => readCase(app, args.id(), 'en-US'),
    describe: describeCase,
  }),
  command({
    usage: 'cases refund <id>',
    summary: 'uphold a reported absence or a contested no-show',
    help: 'Refunding all cancels the visit and returns its coupon. After a part, the professional is paid the rest.',
    options: { '--amount <euros>': 'how much (default: all that is left)', ...READ_BY_BOTH },
    run: ({ app, operator, args }) =>
      decideCase(app, operator, args.id(), {
        decision: 'refund',
        amount: args.has('amount') ? checked('amount', readEuros(args.text('amount'))) : undefined,
      }),
  }),
  decision('reject', 'reject', 'close a case with no refund and no other change'),
  decision('hide-review', 'hideReview', 'uphold a reported review and hide it'),
  decision('suspend', 'suspend', 'uphold a reported profile: suspend it, and cancel and refund its visits ahead'),
  command({
    usage: 'cases evidence <id>',
    summary: 'show exactly what "cases answer" would send to the bank',
    options: STATEMENT,
    run: ({ app, args }) => previewDisputeAnswer(app, args.id(), { statement: args.optional('statement') }),
    describe: ({ description, timeline, ...rest }) =>
      `${table(rest)}\n\n${`${description}\n\n${timeline}`.split('\n').map(asText).join('\n')}`,
  }),
  command({
    usage: 'cases answer <id>',
    summary: 'answer a card dispute at Stripe with the evidence. A bank takes one answer',
    options: STATEMENT,
    run: ({ app, operator, args }) =>
      answerDispute(app, operator, args.id(), { statement: args.optional('statement') }),
  }),
];
