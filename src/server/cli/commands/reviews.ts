import { REASON_OPTION } from '#server/cli/arguments.ts';
import { type Command, command, listCommand } from '#server/cli/command.ts';
import { listReviews, setReviewHidden } from '#server/features/operator/reviews.ts';

export const reviewCommands: Command[] = [
  listCommand({
    usage: 'reviews list [account]',
    summary: 'list the latest reviews, or those by a customer or of a professional',
    run: ({ app, args, listing }) => listReviews(app, { account: args.optional('account'), ...listing }),
  }),
  command({
    usage: 'reviews hide <id>',
    summary: 'take a review and its reply off the profile and out of the rating',
    options: REASON_OPTION,
    run: ({ app, operator, args }) => setReviewHidden(app, operator, args.id(), true),
  }),
  command({
    usage: 'reviews show <id>',
    summary: 'bring a hidden review back',
    options: REASON_OPTION,
    run: ({ app, operator, args }) => setReviewHidden(app, operator, args.id(), false),
  }),
];
