import type { Updateable } from 'kysely';
import type { RegisterEvent } from '#domain/notifications.ts';
import { detailsOf, graceStage, statusAfter } from '#domain/register/check.ts';
import type { Registration } from '#domain/register/orders.ts';
import { numberKey } from '#domain/register/readers.ts';
import { checkRequiredBy } from '#domain/register/titles.ts';
import { DAY } from '#domain/time.ts';
import type { App } from '#server/app.ts';
import type { Row, Tables } from '#server/db/tables.ts';
import { readUser } from '#server/features/accounts/account.ts';
import { lockProfessional } from '#server/features/practice/locks.ts';
import { sendCue } from '#server/http/live-hub.ts';
import { forEach } from '#server/jobs/for-each.ts';
import { transact, type Tx } from '#server/transaction.ts';
import { type Check, findCheck, hidesUnchecked, regulatedCategories } from './checks.ts';
import { lockCategories } from './regulation.ts';
import { tellOperator, tellProfessional } from './telling.ts';

/** A professional and their check, under the professional's lock. */
export interface LockedCheck {
  tx: Tx;
  professional: Row<'professionals'>;
  user: Row<'users'>;
  isRequired: boolean;
  check: Check;
}

/** Null for a professional who has never needed a check, or has left. */
export async function lockCheck(tx: Tx, professionalId: string): Promise<LockedCheck | null> {
  const { db } = tx;
  const professional = await lockProfessional(tx, professionalId);
  const user = await readUser(db, professional.userId);
  if (user.deletedAt) {
    // Their category was being marked as they left.
    await db.deleteFrom('registerChecks').where('professionalId', '=', professionalId).execute();
    return null;
  }
  await lockCategories(tx, 'shared');
  const isRequired = checkRequiredBy(professional, await regulatedCategories(db)) !== null;
  const check =
    (await findCheck(db, professionalId)) ??
    (isRequired &&
      (await db
        .insertInto('registerChecks')
        .values({ professionalId, askedInCategoryId: professional.categoryId })
        .returningAll()
        .executeTakeFirstOrThrow()));
  return check ? { tx, professional, user, isRequired, check } : null;
}

/** The check as the professional's name, category and title now leave it. */
function brought({ tx, professional, user, isRequired, check }: LockedCheck, given?: Registration): Check {
  const registration = given ?? check.details;
  const details = registration && detailsOf({ ...user, ...professional }, registration);
  // Sending the same details again asks for another look.
  const status = statusAfter(given ? { ...check, status: 'pending' } : check, details);
  const now = new Date(tx.now);
  return {
    ...check,
    details,
    status,
    numberKey: details && numberKey(details.number),
    submittedAt: status === 'pending' && check.status !== 'pending' ? now : check.submittedAt,
    exemptSince: isRequired ? null : (check.exemptSince ?? now),
  };
}

/** The notice and the reminder go to whoever has to act. */
async function followGrace(locked: LockedCheck, until: Date): Promise<Pick<Check, 'lastNotice' | 'dueAt'>> {
  const { tx, check, user, professional } = locked;
  const { notice, nextAt } = graceStage(until.getTime(), tx.now);
  if (notice !== check.lastNotice && professional.isActive) {
    const event: RegisterEvent = check.lastNotice ? 'registerReminder' : 'registerNeeded';
    if (check.status !== 'pending') await tellProfessional(tx, user.id, event, until);
    else if (notice === 'reminder') await tellOperator(locked, until);
  }
  return { lastNotice: notice, dueAt: new Date(nextAt) };
}

async function save({ db }: Tx, { professionalId, details, approved, ...rest }: Check): Promise<void> {
  const columns: Updateable<Tables['registerChecks']> = {
    ...rest,
    details: JSON.stringify(details),
    approved: JSON.stringify(approved),
  };
  await db.updateTable('registerChecks').set(columns).where('professionalId', '=', professionalId).execute();
}

/** The one place that decides whether a check keeps a professional from being listed. It stores the check and tells of it. */
export async function settleCheck(locked: LockedCheck, given?: Registration): Promise<Check> {
  const { tx, professional, user, isRequired } = locked;
  const check: Check = { ...brought(locked, given), dueAt: null };
  const isOwed = isRequired && check.status !== 'approved' && hidesUnchecked(tx.settings);
  const { graceUntil } = check;
  const isInGrace =
    graceUntil !== null && tx.now < graceUntil.getTime() && check.askedInCategoryId === professional.categoryId;

  const beginsToWait = isRequired && check.status === 'pending' && locked.check.status !== 'pending';
  // Changing a name back and forth is not to fill the operator's mailbox.
  if (beginsToWait && tx.now - (check.operatorToldAt?.getTime() ?? 0) >= DAY) {
    await tellOperator({ ...locked, check });
    check.operatorToldAt = new Date(tx.now);
  }
  if (isOwed && isInGrace) Object.assign(check, await followGrace({ ...locked, check }, graceUntil));
  await save(tx, check);

  const awaitsCheck = isOwed && !isInGrace;
  if (awaitsCheck !== professional.awaitsCheck) {
    await tx.db.updateTable('professionals').set({ awaitsCheck }).where('id', '=', professional.id).execute();
    // A withdrawal says so itself.
    if ((professional.isListed || (awaitsCheck && professional.allowsPayAtShop)) && check.status !== 'withdrawn')
      await tellProfessional(tx, user.id, 'registerHidden');
  }
  await sendCue(tx.db, 'account', user.id);
  return check;
}

/** Call it after any change to a professional's name, category or title. */
export async function followCheck(tx: Tx, professionalId: string): Promise<void> {
  const locked = await lockCheck(tx, professionalId);
  if (locked) await settleCheck(locked);
}

/** Marking a large category tells its professionals over several sweeps, and holds up no other. */
const PER_SWEEP = 200;

export async function followDueChecks(app: App): Promise<void> {
  const due = await app.db
    .selectFrom('registerChecks')
    .select('professionalId')
    .where('dueAt', '<=', new Date(app.clock.now()))
    .orderBy('dueAt')
    .limit(PER_SWEEP)
    .execute();
  await forEach(app, due, ({ professionalId }) => transact(app, (tx) => followCheck(tx, professionalId)));
}
