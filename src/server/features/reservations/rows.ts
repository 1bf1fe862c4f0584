import { type Nullable, type QueryCreator, type SelectQueryBuilder, sql } from 'kysely';
import type { SaleTerms } from '#domain/money.ts';
import type { AccountActor } from '#server/app.ts';
import type { Row, Tables } from '#server/db/tables.ts';
import { AT_TILL, IS_PAID_BY_CARD, REFUND, type RefundSum, TERMS } from './money.ts';
import { IS_LIVE, WAS_CONFIRMED } from './states.ts';

/** Who is looking: an account, which sees only its own reservations, or the server itself. */
export type Viewer = AccountActor | 'server';

export interface ReservationRow extends Row<'reservations'> {
  professionalUserId: string;
  professionalFirstName: string;
  professionalLastName: string;
  professionalPicId: string | null;
  profession: string;
  allowsSelfMove: boolean;
  professionalIsActive: boolean;
  professionalPhone: string | null;
  /** Who attends: the account's holder, their relative, or the client of a direct booking. */
  buyerFirstName: string;
  buyerLastName: string;
  /** The account's holder. */
  holderFirstName: string | null;
  holderLastName: string | null;
  buyerPhone: string | null;
  /** As the professional wrote it in their own list. */
  clientPhone: string | null;
  buyerPicId: string | null;
  professionalIsDeleted: boolean;
  buyerIsDeleted: boolean;
  wasConfirmed: boolean;
  terms: SaleTerms;
  isPaidByCard: boolean;
  atTill: { paid: number; waived: number } | null;
  refund: RefundSum | null;
}

type Joined = Tables & {
  r: Tables['reservations'];
  p: Tables['professionals'];
  owner: Tables['users'];
  buyer: Nullable<Tables['users']>;
  client: Nullable<Tables['clients']>;
};
export type ReservationQuery = SelectQueryBuilder<Joined, 'r' | 'p' | 'owner' | 'buyer' | 'client', ReservationRow>;

/** Who attends, for queries that join `users as buyer`. A relative or a client is looked up only when there is one. */
export const BUYER_NAME = [
  sql<string>`case when r.relative_id is not null then (select first_name from relatives where id = r.relative_id)
    else coalesce(buyer.first_name, (select name from clients where id = r.client_id)) end`.as('buyerFirstName'),
  sql<string>`case when r.relative_id is not null then (select last_name from relatives where id = r.relative_id)
    else coalesce(buyer.last_name, '') end`.as('buyerLastName'),
] as const;

/** A hold that ended with no money moved is nobody's appointment. */
export const IS_AN_APPOINTMENT = sql<boolean>`(${IS_LIVE} or ${WAS_CONFIRMED} or ${IS_PAID_BY_CARD})`;

export function reservationRows(db: QueryCreator<Tables>, viewer: Viewer): ReservationQuery {
  const query = db
    .selectFrom('reservations as r')
    .innerJoin('professionals as p', 'p.id', 'r.professionalId')
    .innerJoin('users as owner', 'owner.id', 'p.userId')
    .leftJoin('users as buyer', 'buyer.id', 'r.buyerId')
    .leftJoin('clients as client', 'client.id', 'r.clientId')
    .selectAll('r')
    .select([
      'p.userId as professionalUserId',
      'owner.firstName as professionalFirstName',
      'owner.lastName as professionalLastName',
      'owner.profilePicId as professionalPicId',
      'p.profession',
      'p.allowsSelfMove',
      'p.isActive as professionalIsActive',
      'owner.phoneNumber as professionalPhone',
      ...BUYER_NAME,
      'buyer.firstName as holderFirstName',
      'buyer.lastName as holderLastName',
      'buyer.phoneNumber as buyerPhone',
      'client.phoneNumber as clientPhone',
      'buyer.profilePicId as buyerPicId',
      sql<boolean>`owner.deleted_at is not null`.as('professionalIsDeleted'),
      sql<boolean>`buyer.deleted_at is not null`.as('buyerIsDeleted'),
      WAS_CONFIRMED.as('wasConfirmed'),
      TERMS.as('terms'),
      IS_PAID_BY_CARD.as('isPaidByCard'),
      AT_TILL.as('atTill'),
      REFUND.as('refund'),
    ]);
  if (viewer === 'server') return query;
  return viewer.role === 'user'
    ? query.where('r.buyerId', '=', viewer.userId)
    : query.where('r.professionalId', '=', viewer.professionalId);
}

export function isVisibleTo(viewer: Viewer, row: ReservationRow): boolean {
  if (viewer === 'server') return true;
  return viewer.role === 'user' ? row.buyerId === viewer.userId : row.professionalId === viewer.professionalId;
}
