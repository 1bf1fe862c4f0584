import { sql, type Updateable } from 'kysely';
import type { EmailState } from '#contract/models/account.ts';
import { DAY } from '#domain/time.ts';
import type { App } from '#server/app.ts';
import type { Db, Row, Tables } from '#server/db/tables.ts';
import { Failure, invalid } from '#server/failure.ts';
import { queueAccountMail } from '#server/features/accounts/mail/account-mails.ts';
import { releaseHeldMail } from '#server/features/messaging/outbox.ts';
import { sendCue } from '#server/http/live-hub.ts';
import { transact, type Tx } from '#server/transaction.ts';
import { lockUser, readUser } from './account.ts';
import { type Asker, isOverLimit, requirePassword } from './guesses.ts';
import { mayGetPrivateMail } from './mail/discreet-mail.ts';
import { addressToConfirm, hashCode, revokeResetLinks } from './mailed-secrets.ts';
import { revokeAccess } from './sessions.ts';
import { hashToken } from './tokens.ts';

/** For each account. With the tries, they bound the odds of guessing a code at one in 10,000 a day. */
const MAX_MAILS = { quarterHour: 3, day: 10 };
const TRIES_PER_CODE = 10;

type User = Row<'users'>;

export function emailStateOf({ email, disownedEmail, emailConfirmedAt, pendingEmail }: User): EmailState {
  const status = disownedEmail ? 'disowned' : emailConfirmedAt ? 'confirmed' : 'unconfirmed';
  return { email: disownedEmail ?? email, status, pendingEmail };
}

/** The account's open screens are told. */
async function update(db: Db, userId: string, changes: Updateable<Tables['users']>): Promise<EmailState> {
  const own = db.updateTable('users').set(changes).where('id', '=', userId);
  const user = await own.returningAll().executeTakeFirstOrThrow();
  await sendCue(db, 'account', userId);
  return emailStateOf(user);
}

async function limitMails(app: App, userId: string): Promise<void> {
  if (await isOverLimit(app, `confirmations ${userId}`, MAX_MAILS.quarterHour)) throw new Failure('tooManyRequests');
  if (await isOverLimit(app, `daily confirmations ${userId}`, MAX_MAILS.day, DAY)) throw new Failure('tooManyMails');
}

export async function sendConfirmation(app: App, userId: string): Promise<EmailState> {
  const user = await readUser(app.db, userId);
  const to = addressToConfirm(user);
  if (to) {
    await limitMails(app, userId);
    await transact(app, (tx) => queueAccountMail(tx, 'confirmEmail', userId, { to }));
  }
  return emailStateOf(user);
}

/** The new address is nobody's until it is confirmed, so asking for it keeps nobody from registering. */
export async function requestEmailChange(
  app: App,
  asker: Asker,
  { email, password }: { email: string; password: string },
): Promise<EmailState> {
  const { userId } = asker;
  await requirePassword(app, asker, password);
  const holder = await app.db.selectFrom('users').select('id').where('email', '=', email).executeTakeFirst();
  if (holder?.id === userId) throw invalid({ email: { problem: 'sameEmail' } });
  if (holder) throw new Failure('emailTaken', { email: { problem: 'emailTaken' } });
  await limitMails(app, userId);
  return transact(app, async (tx) => {
    await queueAccountMail(tx, 'confirmEmail', userId, { to: email });
    return update(tx.db, userId, { pendingEmail: email });
  });
}

export const cancelEmailChange = (db: Db, userId: string): Promise<EmailState> =>
  update(db, userId, { pendingEmail: null });

/** What was mailed to the former address opens nothing any more, and its owner is told if it was surely the account's. */
async function leaveAddress(tx: Tx, user: User): Promise<void> {
  await revokeResetLinks(tx.db, user.id);
  if (mayGetPrivateMail(user)) await queueAccountMail(tx, 'emailChanged', user.id, { to: user.email });
}

interface Proof {
  code?: string;
  token?: string;
}

/** Only ever for the account that is logged in: the mailbox alone confirms nothing. */
export async function confirmEmail(app: App, userId: string, { code, token }: Proof): Promise<EmailState> {
  if (!code && !token) throw invalid({ code: { problem: 'required' } });
  const state = await transact(app, async (tx) => {
    const { db } = tx;
    const user = await lockUser(db, userId);
    const addresses = [user.email, user.pendingEmail ?? user.email];
    const live = await db
      .updateTable('emailConfirmations')
      .set({ tries: sql`tries + ${token ? 0 : 1}` })
      .where('userId', '=', userId)
      .where('email', 'in', addresses)
      .where('expiresAt', '>', new Date())
      .returningAll()
      .execute();
    const { email } =
      live.find(({ tokenHash, codeHash, tries }) =>
        token ? tokenHash === hashToken(token) : tries <= TRIES_PER_CODE && codeHash === hashCode(userId, code ?? ''),
      ) ?? {};
    // Returned and not thrown, so that the try stays counted.
    if (!email) return null;
    // Used before: harmless, but no answer to a change of address that is waiting.
    if (email === user.email && user.emailConfirmedAt) return user.pendingEmail ? null : emailStateOf(user);

    if (email !== user.email) await leaveAddress(tx, user);
    await db.deleteFrom('emailConfirmations').where('userId', '=', userId).where('email', '<>', email).execute();
    await db.deleteFrom('disownLinks').where('userId', '=', userId).execute();
    await releaseHeldMail(tx, userId);
    return update(db, userId, { email, emailConfirmedAt: new Date(tx.now), pendingEmail: null, disownedEmail: null });
  });
  if (state) return state;
  throw token ? new Failure('confirmationLinkInvalid') : invalid({ code: { problem: 'codeWrong' } });
}

/**
 * "This is not me". The mailbox gets nothing more and its address is free to register with.
 * The account keeps its bookings and its login, and is asked for the right address.
 */
export function disownEmail(app: App, token: string): Promise<void> {
  return transact(app, async ({ db }) => {
    const link = await db
      .selectFrom('disownLinks')
      .select(['userId', 'email'])
      .where('tokenHash', '=', hashToken(token))
      .where('expiresAt', '>', new Date())
      .executeTakeFirst();
    if (!link) throw new Failure('disownLinkInvalid');
    const { userId, email } = link;
    const user = await lockUser(db, userId);
    if (email === user.email && user.emailConfirmedAt) throw new Failure('disownLinkInvalid');
    await db.deleteFrom('emailConfirmations').where('userId', '=', userId).where('email', '=', email).execute();
    if (email === user.pendingEmail) await cancelEmailChange(db, userId);
    if (email !== user.email) return;
    await revokeResetLinks(db, userId);
    await update(db, userId, {
      email: `${userId}@disowned.invalid`,
      disownedEmail: email,
      predatesConfirmation: false,
    });
  });
}

/** For the operator, who has checked who asks. The address still has to be confirmed from a login. */
export async function replaceEmail(tx: Tx, userId: string, email: string): Promise<void> {
  const user = await lockUser(tx.db, userId);
  if (email === user.email) return;
  if (await tx.db.selectFrom('users').select('id').where('email', '=', email).executeTakeFirst())
    throw new Failure('emailTaken');
  await revokeAccess(tx.db, userId);
  await leaveAddress(tx, user);
  await update(tx.db, userId, { email, emailConfirmedAt: null, disownedEmail: null, predatesConfirmation: false });
}
