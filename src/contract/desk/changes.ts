import { type } from 'arktype';
import { Id } from '#contract/fields.ts';
import { Seen } from './seen.ts';

/** The front desk's writes, which a desktop makes through its outbox. */
export const DESK_ROUTES = [
  'POST /reservations/direct',
  'PUT /reservations/:id/dates',
  'PUT /reservations/:id/direct',
  'POST /reservations/:id/cancellation',
  'POST /reservations/:id/seriesCancellation',
  'POST /time-off',
  'DELETE /time-off/:id',
  'PUT /performed-services/:id',
  'POST /scans',
  'POST /reservations/:id/noShow',
  'DELETE /reservations/:id/noShow',
  'POST /reservations/:id/reopening',
  'POST /reservations/:id/payments',
  'POST /packages/:id/payments',
  'POST /bills/:id/refunds',
  'POST /bills/:id/waiver',
  'DELETE /bills/:id/waiver',
  'PUT /till-payments/:id',
  'DELETE /till-payments/:id',
  'POST /clients',
  'PUT /clients/:id',
  'POST /clients/:id/visit-notes',
  'PUT /visit-notes/:id',
  'DELETE /visit-notes/:id',
] as const;
export type DeskRoute = (typeof DESK_ROUTES)[number];

export const MOST_KEYS_AT_ONCE = 2000;

export const DeskChange = type({
  route: type.enumerated(...DESK_ROUTES),
  /** The route's `:id`. */
  'id?': Id,
  /** As the route takes it. */
  body: 'Record<string, unknown>',
  /** In milliseconds, on the server's clock as the desktop last knew it. */
  madeAt: 'number.integer',
  seen: Seen,
});
export type DeskChange = typeof DeskChange.infer;

export const ChangeRefusal = type({
  status: 'number',
  code: 'string',
  message: 'string',
  'fields?': 'Record<string, string>',
});
export type ChangeRefusal = typeof ChangeRefusal.infer;

export const ChangeOutcome = type({
  outcome: '"done"',
  /** What it would have created was there already, under another id. */
  renamed: 'Record<string, string>',
  /** The route's own answer. Only the call that carries the change out has one. */
  'answer?': 'object',
})
  .or({ outcome: '"refused"', refusal: ChangeRefusal })
  /** The change that it `follows` is not there, as after a restore, so nothing was done. */
  .or({ outcome: '"gap"' });
export type ChangeOutcome = typeof ChangeOutcome.infer;
