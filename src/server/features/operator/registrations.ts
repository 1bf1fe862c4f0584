import { sql } from 'kysely';
import { TEXT_LIMIT } from '#domain/limits.ts';
import type { RegisterEvent } from '#domain/notifications.ts';
import { readText, required } from '#domain/readers.ts';
import { type CheckedDetails, type CheckStatus, isSameEntry } from '#domain/register/check.ts';
import type { App } from '#server/app.ts';
import type { Check } from '#server/features/practice/register/checks.ts';
import { lockCheck, type LockedCheck, settleCheck } from '#server/features/practice/register/follow.ts';
import { tellProfessional } from '#server/features/practice/register/telling.ts';
import { audited, type Operator } from './audit.ts';
import { checked, refusal } from './refusal.ts';
import { professionalNamed, versionOf } from './registration-list.ts';

export interface RegistrationDecision {
  /** The professional's. */
  id: string;
  status: CheckStatus;
  /** Of the details that it is about. */
  version: string;
  /** What the professional reads. */
  message: string | null;
}

type Decide = (locked: LockedCheck, details: CheckedDetails) => Promise<Partial<Check>> | Partial<Check>;

const EVENTS = {
  approve: 'registerApproved',
  refuse: 'registerRefused',
  withdraw: 'registerWithdrawn',
} satisfies Record<string, RegisterEvent>;

function decide(
  app: App,
  operator: Operator,
  action: keyof typeof EVENTS,
  account: string,
  changesOf: Decide,
): Promise<RegistrationDecision> {
  return audited(app, operator, `registrations ${action}`, async (tx) => {
    const id = await professionalNamed(tx.db, account);
    const locked = await lockCheck(tx, id);
    const details = locked?.check.details;
    if (!locked || !details) throw refusal('registrationMissing');
    const changes = await changesOf(locked, details);
    const check = await settleCheck({ ...locked, check: { ...locked.check, ...changes, operatorToldAt: null } });
    await tellProfessional(tx, locked.user.id, EVENTS[action]);
    return { id, status: check.status, version: versionOf(details), message: check.reason };
  });
}

function requireSeen(details: CheckedDetails, version: string): void {
  if (versionOf(details) !== version.trim().toLowerCase()) throw refusal('registrationChanged');
}

const readMessage = (typed: string): string => checked('message', required(readText(typed, TEXT_LIMIT.notes)));

const APPROVAL_LOCK = 7_700_020;

/** An approval that its holder has stepped away from counts too, since they can step back. */
async function refuseIfTaken({ tx: { db }, professional }: LockedCheck, details: CheckedDetails): Promise<void> {
  await sql`select pg_advisory_xact_lock(${APPROVAL_LOCK})`.execute(db);
  const others = await db
    .selectFrom('registerChecks')
    .select(['professionalId', 'approved'])
    .where(sql`approved->>'order'`, '=', details.order)
    // Narrows them to a handful, however the number was spelt.
    .where(sql`translate(approved->>'number', '0/_-', '')`, '=', sql`translate(${details.number}, '0/_-', '')`)
    .where('professionalId', '<>', professional.id)
    .execute();
  const holder = others.find(({ approved }) => approved && isSameEntry(approved, details));
  if (holder) throw refusal('registrationTaken', holder.professionalId);
}

/** `version` names the details that the operator looked at. A refusal can be overturned in the same way. */
export function approveRegistration(
  app: App,
  operator: Operator,
  account: string,
  version: string,
): Promise<RegistrationDecision> {
  return decide(app, operator, 'approve', account, async (locked, details) => {
    requireSeen(details, version);
    if (locked.check.status === 'approved') throw refusal('registrationDecided', 'approved');
    await refuseIfTaken(locked, details);
    return { approved: details, approvedAt: new Date(locked.tx.now), reason: null };
  });
}

/** Days of grace that are left stay: it may be a slip of the finger. */
export function refuseRegistration(
  app: App,
  operator: Operator,
  account: string,
  { version, message }: { version: string; message: string },
): Promise<RegistrationDecision> {
  return decide(app, operator, 'refuse', account, ({ check }, details) => {
    requireSeen(details, version);
    if (check.status !== 'pending') throw refusal('registrationDecided', check.status);
    return { status: 'refused', reason: readMessage(message) };
  });
}

/** It takes no version, so that no change of details can dodge it, and it ends any days of grace. */
export function withdrawRegistration(
  app: App,
  operator: Operator,
  account: string,
  message: string,
): Promise<RegistrationDecision> {
  return decide(app, operator, 'withdraw', account, ({ check }) => {
    if (!check.approved) throw refusal('registrationNotApproved');
    return { status: 'withdrawn', approved: null, approvedAt: null, graceUntil: null, reason: readMessage(message) };
  });
}
