import { type Nullable, type SelectQueryBuilder, sql } from 'kysely';
import type { AccountActor } from '#server/app.ts';
import type { Db, Row, Tables } from '#server/db/tables.ts';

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
  buyerFirstName: string;
  buyerLastName: string;
  buyerPhone: string | null;
  /** As the professional wrote it in their own list. */
  clientPhone: string | null;
  buyerPicId: string | null;
  visitCount: number;
}

type Joined = Tables & {
  r: Tables['reservations'];
  p: Tables['professionals'];
  owner: Tables['users'];
  buyer: Nullable<Tables['users']>;
  client: Nullable<Tables['clients']>;
};
export type ReservationQuery = SelectQueryBuilder<Joined, 'r' | 'p' | 'owner' | 'buyer' | 'client', ReservationRow>;

/** For queries that join `users as buyer`. A direct booking has only a client, who is looked up only then. */
export const BUYER_NAME = [
  sql<string>`coalesce(buyer.first_name, (select name from clients where id = r.client_id))`.as('buyerFirstName'),
  sql<string>`coalesce(buyer.last_name, '')`.as('buyerLastName'),
] as const;

/** A hold that ended with no money moved is nobody's appointment. */
export const IS_AN_APPOINTMENT = sql<boolean>`(r.state not in ('cancelled', 'expired') or r.paid_at is not null or r.origin = 'direct')`;

export function reservationRows(db: Db, viewer: Viewer): ReservationQuery {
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
      'buyer.phoneNumber as buyerPhone',
      'client.phoneNumber as clientPhone',
      'buyer.profilePicId as buyerPicId',
      sql<number>`(select count(*) from reservations where client_id = r.client_id and state = 'performed')`.as(
        'visitCount',
      ),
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
