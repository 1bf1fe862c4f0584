import { createHash } from 'node:crypto';
import { type RawBuilder, sql } from 'kysely';
import type { Page } from '#contract/client.ts';
import { CHECK_STATUSES, type CheckedDetails, type CheckStatus } from '#domain/register/check.ts';
import type { Order, Registration } from '#domain/register/orders.ts';
import type { App } from '#server/app.ts';
import type { Db } from '#server/db/tables.ts';
import { listedUntil, registrationIn } from '#server/features/practice/register/checks.ts';
import { listed, type Listing } from './input.ts';
import { accountNamed, nameOfUser } from './look-up.ts';
import { eachOf } from './presenting.ts';
import { refusal } from './refusal.ts';

export interface RegistrationView {
  /** The professional's. */
  id: string;
  name: string;
  email: string;
  fiscalCode: string | null;
  city: string;
  category: string;
  profession: string;
  status: CheckStatus;
  order: Order | null;
  area: string | null;
  number: string | null;
  /** Names these details. A decision hands it back. */
  version: string | null;
  submittedAt: Date | null;
  /** They leave search then, unless approved. */
  listedUntil: Date | null;
  isHidden: boolean;
  /** What was approved, also when the details have changed since. It can be withdrawn. */
  approved: Registration | null;
  approvedAt: Date | null;
  /** What they were told at the last refusal or withdrawal. */
  message: string | null;
  /** Other professionals who gave this order and number, in any province. */
  sameNumber: { id: string; name: string; area: string; status: CheckStatus }[];
}

/** Too long for a professional to find other details with the same one. */
export function versionOf({ name, categoryId, titles, order, area, number }: CheckedDetails): string {
  const text = JSON.stringify([name, categoryId, titles, order, area, number]);
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}

export async function professionalNamed(db: Db, account: string): Promise<string> {
  const { professionalId } = await accountNamed(db, account, 'professional');
  if (!professionalId) throw refusal('accountNotFound', `professional ${account}`);
  return professionalId;
}

const SAME_NUMBER = sql<RegistrationView['sameNumber']>`(
  select coalesce(json_agg(json_build_object(
    'id', other.professional_id, 'name', ${nameOfUser('holder')}, 'area', other.details->>'area', 'status', other.status
  ) order by other.professional_id), '[]')
  from register_checks other
  join professionals theirs on theirs.id = other.professional_id
  join users holder on holder.id = theirs.user_id
  where other.number_key = c.number_key and other.details->>'order' = c.details->>'order'
    and other.professional_id <> c.professional_id)`;

/** Over `register_checks as c` and `professionals as p`. */
export const hasStatus = (status: CheckStatus): RawBuilder<boolean> =>
  sql`c.status = ${status} and p.is_active and (c.exempt_since is null or c.status = 'approved')`;

async function readViews(db: Db, condition: RawBuilder<boolean>, listing: Listing): Promise<Page<RegistrationView>> {
  const views = db
    .selectFrom('registerChecks as c')
    .innerJoin('professionals as p', 'p.id', 'c.professionalId')
    .innerJoin('users as u', 'u.id', 'p.userId')
    .innerJoin('categories', 'categories.id', 'p.categoryId')
    .selectAll('c')
    .select([nameOfUser('u').as('name'), 'u.email', 'p.fiscalCode', 'p.city', 'categories.name as category'])
    .select(['p.profession', 'p.categoryId', 'p.awaitsCheck', SAME_NUMBER.as('sameNumber')])
    .where(condition)
    .orderBy('c.submittedAt')
    .orderBy('c.professionalId');
  return eachOf(await listed(views, listing), (row) => {
    const { name, email, fiscalCode, city, category, profession, status, details, approved } = row;
    return {
      id: row.professionalId,
      name,
      email,
      fiscalCode,
      city,
      category,
      profession,
      status,
      ...(details ? registrationIn(details) : { order: null, area: null, number: null }),
      version: details && versionOf(details),
      submittedAt: row.submittedAt,
      listedUntil: listedUntil(row, row),
      isHidden: row.awaitsCheck,
      approved: approved && registrationIn(approved),
      approvedAt: row.approvedAt,
      message: row.reason,
      sameNumber: row.sameNumber,
    };
  });
}

export const STATUS_CHOICES = `one of: ${CHECK_STATUSES.join(', ')}`;

/** By default those that wait for the operator, longest first. Suspended accounts are left out. */
export function listRegistrations(
  { db }: App,
  { status = 'pending', ...listing }: Listing & { status?: string },
): Promise<Page<RegistrationView>> {
  const wanted = CHECK_STATUSES.find((each) => each === status.toLowerCase());
  if (!wanted) throw refusal('invalid', `status: ${STATUS_CHOICES}.`);
  return readViews(db, hasStatus(wanted), listing);
}

export async function readRegistration({ db }: App, account: string): Promise<RegistrationView> {
  const [view] = (await readViews(db, sql`p.id = ${await professionalNamed(db, account)}`, {})).items;
  if (!view) throw refusal('registrationMissing');
  return view;
}
