import { type Nullable, type SelectQueryBuilder, sql } from 'kysely';
import type { CaseBrief } from '#domain/cases.ts';
import type { Db, Row, Tables } from '#server/db/tables.ts';
import { found } from '#server/failure.ts';
import { lockProfessional } from '#server/features/practice/locks.ts';
import type { Viewer } from '#server/features/reservations/rows.ts';
import type { Tx } from '#server/transaction.ts';

export interface CaseRow extends Row<'cases'> {
  /** The visit that it is about, whether or not it holds its money. */
  visitId: string | null;
  customerName: string;
  customerIsDeleted: boolean;
  professionalUserId: string;
  professionalName: string;
  professionalIsDeleted: boolean;
  /** Neither suspended nor deleted: they can log in to answer. */
  professionalIsActive: boolean;
}

type Joined = Tables & {
  c: Tables['cases'];
  p: Tables['professionals'];
  owner: Tables['users'];
  customer: Tables['users'];
  v: Nullable<Tables['reviews']>;
  d: Nullable<Tables['disputes']>;
};
export type CaseQuery = SelectQueryBuilder<Joined, 'c' | 'p' | 'owner' | 'customer' | 'v' | 'd', CaseRow>;

export const VISIT_ID = sql<string | null>`coalesce(c.reservation_id, v.reservation_id, d.reservation_id)`;

/** The dispute of a payment that bought nothing is none of the professional's business. */
export const concernsProfessional = ({ kind, reservationId }: Row<'cases'>): boolean =>
  kind !== 'dispute' || reservationId !== null;

export function caseRows(db: Db, viewer: Viewer): CaseQuery {
  const query = db
    .selectFrom('cases as c')
    .innerJoin('professionals as p', 'p.id', 'c.professionalId')
    .innerJoin('users as owner', 'owner.id', 'p.userId')
    .innerJoin('users as customer', 'customer.id', 'c.customerId')
    .leftJoin('reviews as v', 'v.id', 'c.reviewId')
    .leftJoin('disputes as d', 'd.id', 'c.disputeId')
    .selectAll('c')
    .select([
      VISIT_ID.as('visitId'),
      sql<string>`customer.first_name || ' ' || customer.last_name`.as('customerName'),
      sql<boolean>`customer.deleted_at is not null`.as('customerIsDeleted'),
      'p.userId as professionalUserId',
      sql<string>`owner.first_name || ' ' || owner.last_name`.as('professionalName'),
      sql<boolean>`owner.deleted_at is not null`.as('professionalIsDeleted'),
      'p.isActive as professionalIsActive',
    ]);
  if (viewer === 'server') return query;
  if (viewer.role === 'user') return query.where('c.customerId', '=', viewer.userId);
  return query
    .where('c.professionalId', '=', viewer.professionalId)
    .where((eb) => eb('c.kind', '<>', 'dispute').or('c.reservationId', 'is not', null));
}

export const readCaseRow = async (db: Db, viewer: Viewer, id: string): Promise<CaseRow> =>
  found(await caseRows(db, viewer).where('c.id', '=', id).executeTakeFirst());

/** A case changes under its professional's lock, as their agenda and their money do. */
export async function lockCase(tx: Tx, viewer: Viewer, id: string): Promise<CaseRow> {
  await lockProfessional(tx, (await readCaseRow(tx.db, viewer, id)).professionalId);
  return readCaseRow(tx.db, viewer, id);
}

export const briefOf = ({
  id,
  kind,
  status,
  dueAt,
  outcome,
}: Pick<Row<'cases'>, 'id' | 'kind' | 'status' | 'dueAt' | 'outcome'>): CaseBrief => ({
  _id: id,
  kind,
  status,
  deadline: dueAt?.toISOString() ?? null,
  outcome,
});

export const statementsOf = (db: Db, caseId: string): Promise<Row<'caseStatements'>[]> =>
  db.selectFrom('caseStatements').selectAll().where('caseId', '=', caseId).orderBy('turn').execute();
