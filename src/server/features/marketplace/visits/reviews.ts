import { sql } from 'kysely';
import type { Page } from '#contract/client.ts';
import type { Review } from '#contract/models/professional.ts';
import type { Paging } from '#domain/paging.ts';
import type { App, CustomerActor } from '#server/app.ts';
import { newId } from '#server/db/ids.ts';
import { paged } from '#server/db/paged.ts';
import type { Db } from '#server/db/tables.ts';
import { Failure, found, invalid } from '#server/failure.ts';
import { lockProfessional } from '#server/features/practice/locks.ts';
import { announce } from '#server/features/reservations/announce.ts';
import { readRow, reservationIdOf } from '#server/features/reservations/present.ts';
import { apply, lockReservation } from '#server/features/reservations/transitions.ts';
import { transact } from '#server/transaction.ts';

type Filter = Paging & { id?: string; professionalId?: string; performedServiceId?: string };

export async function listReviews(db: Db, filter: Filter): Promise<Page<Review>> {
  const { id, professionalId, performedServiceId } = filter;
  if (!id && !professionalId && !performedServiceId) throw invalid({ professionalId: { problem: 'required' } });
  let query = db
    .selectFrom('reviews as v')
    .innerJoin('reservations as r', 'r.id', 'v.reservationId')
    .innerJoin('users as u', 'u.id', 'v.authorId')
    .select([
      'v.id',
      'review',
      'rating',
      'reply',
      'v.professionalId',
      'serviceId',
      'serviceName',
      'firstName',
      'v.createdAt',
    ])
    // Who saw which professional is close to health data: a surname is never shown.
    .select(sql<string>`case when u.deleted_at is null then left(u.last_name, 1) || '.' else '' end`.as('initial'))
    .where('isHidden', '=', false);
  if (id) query = query.where('v.id', '=', id);
  if (professionalId) query = query.where('v.professionalId', '=', professionalId);
  if (performedServiceId) query = query.where('performedServiceId', '=', performedServiceId);

  const { items, total } = await paged(query.orderBy('v.createdAt', 'desc').orderBy('v.id', 'desc'), filter);
  return {
    total,
    items: items.map((row) => ({
      _id: row.id,
      review: row.review,
      rating: row.rating,
      reply: row.reply,
      professionalId: row.professionalId,
      serviceId: row.serviceId,
      service: { name: row.serviceName },
      author: { firstName: row.firstName, lastName: row.initial },
      createdAt: row.createdAt.toISOString(),
    })),
  };
}

const readReview = async (db: Db, id: string): Promise<Review> => found((await listReviews(db, { id })).items[0]);

/** The caller holds the professional's lock. */
export async function recomputeRating(db: Db, professionalId: string): Promise<void> {
  await sql`update professionals set (rating, reviews_count) =
    (select avg(rating), count(*) from reviews where professional_id = ${professionalId} and not is_hidden)
    where id = ${professionalId}`.execute(db);
}

export function writeReview(
  app: App,
  actor: CustomerActor,
  form: { performedServiceId: string; rating: number; review: string },
): Promise<Review> {
  return transact(app, async (tx) => {
    const locked = await lockReservation(tx, actor, await reservationIdOf(tx, form.performedServiceId));
    const { id: reservationId, professionalId } = locked.row;
    const id = newId();
    await apply(locked, 'review', { reviewId: id });
    await tx.db
      .insertInto('reviews')
      .values({
        id,
        reservationId,
        professionalId,
        authorId: actor.userId,
        rating: form.rating,
        review: form.review,
        createdAt: new Date(tx.now),
      })
      .execute();
    await recomputeRating(tx.db, professionalId);

    return readReview(tx.db, id);
  });
}

export function replyToReview(app: App, professionalId: string, id: string, reply: string): Promise<Review> {
  return transact(app, async (tx) => {
    await lockProfessional(tx, professionalId);
    const review = found(
      await tx.db
        .selectFrom('reviews')
        .selectAll()
        .where('id', '=', id)
        .where('professionalId', '=', professionalId)
        .executeTakeFirst(),
    );
    if (review.reply !== null) throw new Failure('replyAlreadyLeft');
    await tx.db.updateTable('reviews').set({ reply }).where('id', '=', id).execute();
    await announce(tx, await readRow(tx, 'server', review.reservationId), 'replyToReview');
    return readReview(tx.db, id);
  });
}
