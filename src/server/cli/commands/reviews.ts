import { LIMIT_OPTION, REASON_OPTION } from '#server/cli/arguments.ts';
import { type Call, type Command, command } from '#server/cli/command.ts';
import { recomputeRating } from '#server/features/marketplace/visits/reviews.ts';
import { lockProfessional } from '#server/features/practice/locks.ts';
import { accountNamed, existing, nameOfUser } from './look-up.ts';

function setHidden({ args, change }: Call, isHidden: boolean): Promise<{ id: string }> {
  return change(async (tx) => {
    const id = args.id();
    const review = await tx.db.selectFrom('reviews').select('professionalId').where('id', '=', id).executeTakeFirst();
    const { professionalId } = existing(review, `review ${id}`);
    await lockProfessional(tx, professionalId);
    await tx.db.updateTable('reviews').set({ isHidden }).where('id', '=', id).execute();
    await recomputeRating(tx.db, professionalId);
    return { id, professionalId, isHidden };
  });
}

export const reviewCommands: Command[] = [
  command({
    usage: 'reviews list [account]',
    summary: 'list the latest reviews, or those by a customer or of a professional',
    options: LIMIT_OPTION,
    async run(call) {
      const [db, { args }] = [await call.db(), call];
      let reviews = db
        .selectFrom('reviews')
        .innerJoin('professionals', 'professionals.id', 'professionalId')
        .innerJoin('users', 'users.id', 'professionals.userId')
        .select([
          'reviews.id',
          'reviews.createdAt',
          nameOfUser('users').as('professional'),
          'reviews.rating',
          'isHidden',
          'review',
        ]);
      if (args.has('account')) {
        const { id, professionalId } = await accountNamed(db, args.text('account'));
        reviews = reviews.where(professionalId ? 'professionalId' : 'authorId', '=', professionalId ?? id);
      }
      return reviews.orderBy('reviews.createdAt', 'desc').limit(args.limit()).execute();
    },
  }),
  command({
    usage: 'reviews hide <id>',
    summary: 'take a review and its reply off the profile and out of the rating',
    options: REASON_OPTION,
    run: (call) => setHidden(call, true),
  }),
  command({
    usage: 'reviews show <id>',
    summary: 'bring a hidden review back',
    options: REASON_OPTION,
    run: (call) => setHidden(call, false),
  }),
];
