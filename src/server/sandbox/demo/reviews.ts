import { HOUR } from '#domain/time.ts';
import { REVIEW_WORDS } from './content/words.ts';
import { type Dice, nth } from './dice.ts';
import type { Visit } from './visits.ts';
import type { New, World } from './world.ts';

function ratingOf(dice: Dice): number {
  if (dice.percent(73)) return 5;
  if (dice.percent(80)) return 4;
  return dice.percent(80) ? 3 : 2;
}

function wordsFor(dice: Dice, rating: number, detail: string): string {
  const { openings, closings, reservations, lukewarm, poor } = REVIEW_WORDS;
  if (rating < 4) return dice.pick(rating === 3 ? lukewarm : poor);
  if (rating === 4) return `${detail} ${dice.pick(reservations)}`;
  const opening = dice.pick(openings);
  const closing = dice.pick(closings);
  return dice
    .pick([[opening, detail, closing], [opening, detail], [detail, closing], [opening, closing], [detail]])
    .join(' ');
}

/** The customer reviews a performed visit, within a day. */
export function review(
  { dice, rows, now }: World,
  { row, professional, customer, to }: Visit,
  rating = ratingOf(dice),
): New<'reviews'> {
  const replies = rating < 4 ? REVIEW_WORDS.apologies : REVIEW_WORDS.thanks;
  // In turn rather than by chance, so that one profile does not repeat itself.
  const detail = nth(professional.category.trade.praise, professional.name.length + professional.row.reviewsCount);
  const written = {
    id: dice.id(),
    reservationId: row.id,
    professionalId: professional.id,
    authorId: customer.user.id,
    rating,
    review: wordsFor(dice, rating, detail),
    reply: dice.percent(rating < 4 ? 70 : 25) ? dice.pick(replies)(customer.user.firstName) : null,
    createdAt: new Date(Math.min(now, to + dice.between(1, 24) * HOUR)),
  };
  rows.reviews.push(written);
  row.reviewId = written.id;
  professional.stars += rating;
  professional.row.reviewsCount += 1;
  professional.row.rating = professional.stars / professional.row.reviewsCount;
  return written;
}
