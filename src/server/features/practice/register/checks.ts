import { type RawBuilder, sql } from 'kysely';
import type { PublicProfessional } from '#contract/models/professional.ts';
import type { RegisterCheck } from '#contract/models/register.ts';
import type { Registration } from '#domain/register/orders.ts';
import { checkRequiredBy, type RegulatedCategory } from '#domain/register/titles.ts';
import type { Db, Row } from '#server/db/tables.ts';
import type { Settings } from '#server/settings.ts';

export type Check = Row<'registerChecks'>;

/** Stripe's test mode is a rehearsal of live mode, and hides as it does. */
export const hidesUnchecked = ({ mode }: Settings): boolean => mode === 'live';

export const regulatedCategories = (db: Db): Promise<RegulatedCategory[]> =>
  db.selectFrom('categories').select(['id', 'icon']).where('isRegulated', '=', true).execute();

export const findCheck = (db: Db, professionalId: string): Promise<Check | undefined> =>
  db.selectFrom('registerChecks').selectAll().where('professionalId', '=', professionalId).executeTakeFirst();

export const registrationIn = ({ order, area, number }: Registration): Registration => ({ order, area, number });

/** Over `professionals as p`: what the badge shows. */
export const BADGE: RawBuilder<PublicProfessional['registration']> = sql`(
  select details - '{name,categoryId,titles}'::text[] from register_checks
  where professional_id = p.id and status = 'approved')`;

/** The end of the days that they were given, while these are what keeps them listed. */
export function listedUntil(check: Check, professional: { categoryId: string; awaitsCheck: boolean }): Date | null {
  const isNeeded = check.status !== 'approved' && !check.exemptSince && !professional.awaitsCheck;
  return isNeeded && check.askedInCategoryId === professional.categoryId ? check.graceUntil : null;
}

/** Null for a professional who needs no check and has no badge. */
export async function ownCheck(db: Db, professional: Row<'professionals'>): Promise<RegisterCheck | null> {
  const requiredBy = checkRequiredBy(professional, await regulatedCategories(db));
  const check = await findCheck(db, professional.id);
  const status = check?.status ?? 'missing';
  if (!requiredBy && status !== 'approved') return null;
  return {
    requiredBy,
    status,
    given: check?.details ? registrationIn(check.details) : null,
    reason: status === 'refused' || status === 'withdrawn' ? (check?.reason ?? null) : null,
    listedUntil: (check && listedUntil(check, professional)?.toISOString()) ?? null,
    hidesProfile: professional.awaitsCheck,
  };
}

/** For the data export: also what an earlier category or title called for. */
export async function exportCheck(db: Db, professionalId: string): Promise<object | null> {
  const check = await findCheck(db, professionalId);
  if (!check) return null;
  const { status, details, submittedAt, approved, approvedAt, reason, graceUntil } = check;
  return { status, details, submittedAt, approved, approvedAt, reason, graceUntil };
}
