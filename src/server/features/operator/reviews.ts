import type { Page } from '#contract/client.ts';
import type { App } from '#server/app.ts';
import type { Db, Row } from '#server/db/tables.ts';
import { recomputeRating } from '#server/features/marketplace/visits/reviews.ts';
import { lockProfessional } from '#server/features/practice/locks.ts';
import { audited, type Operator } from './audit.ts';
import { listed, type Listing } from './input.ts';
import { accountNamed, nameOfUser } from './look-up.ts';
import { existing } from './refusal.ts';

type Review = Pick<Row<'reviews'>, 'id' | 'createdAt' | 'rating' | 'isHidden' | 'review'> & { professional: string };

/** The latest, or those by a customer or of a professional. */
export async function listReviews(
  { db }: App,
  { account, ...listing }: Listing & { account?: string },
): Promise<Page<Review>> {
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
  if (account !== undefined) {
    const { id, professionalId } = await accountNamed(db, account);
    reviews = reviews.where(professionalId ? 'professionalId' : 'authorId', '=', professionalId ?? id);
  }
  return listed(reviews.orderBy('reviews.createdAt', 'desc').orderBy('reviews.id'), listing);
}

/** The caller holds the professional's lock. */
export async function hideReview(
  db: Db,
  { id, professionalId }: Pick<Row<'reviews'>, 'id' | 'professionalId'>,
  isHidden: boolean,
): Promise<void> {
  await db.updateTable('reviews').set({ isHidden }).where('id', '=', id).execute();
  await recomputeRating(db, professionalId);
}

export function setReviewHidden(
  app: App,
  operator: Operator,
  id: string,
  isHidden: boolean,
): Promise<{ id: string; professionalId: string; isHidden: boolean }> {
  return audited(app, operator, isHidden ? 'reviews hide' : 'reviews show', async (tx) => {
    const review = await tx.db.selectFrom('reviews').select('professionalId').where('id', '=', id).executeTakeFirst();
    const { professionalId } = existing(review, `review ${id}`);
    await lockProfessional(tx, professionalId);
    await hideReview(tx.db, { id, professionalId }, isHidden);
    return { id, professionalId, isHidden };
  });
}
