import { sql } from 'kysely';
import { Secret, TOTP } from 'otpauth';
import type { SecondFactor } from '#contract/models/account.ts';
import { CODE_DIGITS } from '#domain/codes.ts';
import type { App } from '#server/app.ts';
import type { Db, Row } from '#server/db/tables.ts';
import { countAttempt, uncountAttempt } from '#server/db/throttles.ts';
import { Failure, invalid } from '#server/failure.ts';
import { queueAccountMail } from '#server/features/accounts/mail/account-mails.ts';
import { transact, type Tx } from '#server/transaction.ts';
import { readUser } from './account.ts';
import { type Asker, requirePassword } from './guesses.ts';
import { hashCode } from './mailed-secrets.ts';

// Nothing here knows of roles: the contract says who may turn it on.

/** For each account in a quarter of an hour. Only whoever has the password gets to try. */
const MAX_WRONG_CODES = 5;
/** 80 bits each: too many to guess, or to search for behind the hash. */
const RECOVERY = { codes: 10, bytes: 10 };

type Factor = Row<'secondFactors'>;

const wrongCode = (): Failure => invalid({ code: { problem: 'codeWrong' } });

function factorOf(db: Db, userId: string, isOn: boolean): Promise<Factor | undefined> {
  const own = db.selectFrom('secondFactors').selectAll().where('userId', '=', userId);
  return own.where('isOn', '=', isOn).executeTakeFirst();
}

export async function readSecondFactor(db: Db, userId: string): Promise<SecondFactor> {
  const factor = await factorOf(db, userId, true);
  return { isOn: Boolean(factor), recoveryCodesLeft: factor?.recoveryHashes.length ?? 0 };
}

/** Takes the code of the present half minute or of one beside it, and none up to the last that was used. */
async function spendAppCode(db: Db, { userId, secret }: Factor, token: string): Promise<boolean> {
  const [totp, timestamp] = [new TOTP({ secret }), Date.now()];
  const offset = totp.validate({ token, timestamp, window: 1 });
  if (offset === null) return false;
  const lastStep = totp.counter({ timestamp }) + offset;
  const { numUpdatedRows } = await db
    .updateTable('secondFactors')
    .set({ lastStep })
    .where('userId', '=', userId)
    .where('secret', '=', secret)
    .where('lastStep', '<', lastStep)
    .executeTakeFirst();
  if (numUpdatedRows === 0n) throw invalid({ code: { problem: 'codeUsed' } });
  return true;
}

async function spendRecoveryCode(db: Db, userId: string, code: string): Promise<boolean> {
  // Base32 has no 0, 1 or 8: on paper they are O, I and B.
  const hash = hashCode(userId, code.replaceAll('0', 'O').replaceAll('1', 'I').replaceAll('8', 'B'));
  const { numUpdatedRows } = await db
    .updateTable('secondFactors')
    .set({ recoveryHashes: sql`array_remove(recovery_hashes, ${hash})` })
    .where('userId', '=', userId)
    .where(sql<boolean>`${hash} = any(recovery_hashes)`)
    .executeTakeFirst();
  return numUpdatedRows > 0n;
}

/** Passes if the account has none. A recovery code is never throttled, so a guesser cannot shut the owner out. */
export async function requireSecondFactor(app: App, userId: string, code?: string | null): Promise<void> {
  const { db, settings } = app;
  const factor = await factorOf(db, userId, true);
  if (!factor) return;
  if (!code) throw new Failure('secondFactorRequired');
  if (code.length !== CODE_DIGITS) {
    if (await spendRecoveryCode(db, userId, code)) return;
    throw wrongCode();
  }

  const throttle = `second factor ${userId}`;
  const count = settings.rateLimit ? (await countAttempt(db, throttle)).count : 0;
  if (count > MAX_WRONG_CODES) throw new Failure('tooManyAppCodes');
  if (await spendAppCode(db, factor, code)) return uncountAttempt(db, throttle);
  if (count === MAX_WRONG_CODES) await transact(app, (tx) => queueAccountMail(tx, 'secondFactorGuessed', userId));
  throw wrongCode();
}

interface AppKey {
  key: string;
  uri: string;
}

export async function beginSecondFactor(app: App, asker: Asker, password: string): Promise<AppKey> {
  await requirePassword(app, asker, password);
  return issueAppKey(app.db, asker.userId);
}

/** Nothing changes for the login until a code proves that the app has the key. */
async function issueAppKey(db: Db, userId: string): Promise<AppKey> {
  const secret = new Secret().base32;
  const begun = await db
    .insertInto('secondFactors')
    .values({ userId, secret })
    .onConflict((conflict) => conflict.column('userId').doUpdateSet({ secret }).where('secondFactors.isOn', '=', false))
    .returning('userId')
    .executeTakeFirst();
  if (!begun) throw new Failure('secondFactorAlreadyOn');
  return appKeyOf(db, userId, secret);
}

async function appKeyOf(db: Db, userId: string, secret: string): Promise<AppKey> {
  const { email } = await readUser(db, userId);
  return { key: secret, uri: new TOTP({ issuer: 'Premura', label: email, secret }).toString() };
}

/** The one that waits for its first code, or else a new one. */
export async function pendingAppKey(db: Db, userId: string): Promise<AppKey> {
  const pending = await factorOf(db, userId, false);
  return pending ? appKeyOf(db, userId, pending.secret) : issueAppKey(db, userId);
}

async function issueRecoveryCodes(db: Db, userId: string): Promise<{ recoveryCodes: string[] }> {
  const codes = Array.from({ length: RECOVERY.codes }, () => new Secret({ size: RECOVERY.bytes }).base32);
  await db
    .updateTable('secondFactors')
    .set({ isOn: true, recoveryHashes: codes.map((code) => hashCode(userId, code)) })
    .where('userId', '=', userId)
    .execute();
  return { recoveryCodes: codes.map((code) => code.replaceAll(/(.{4})(?=.)/g, '$1-')) };
}

export async function turnOnSecondFactor(tx: Tx, userId: string, code: string): Promise<{ recoveryCodes: string[] }> {
  if (await factorOf(tx.db, userId, true)) throw new Failure('secondFactorAlreadyOn');
  const factor = await factorOf(tx.db, userId, false);
  if (!factor || !(await spendAppCode(tx.db, factor, code))) throw wrongCode();
  await queueAccountMail(tx, 'secondFactorOn', userId);
  return issueRecoveryCodes(tx.db, userId);
}

interface BothFactors {
  password: string;
  code: string;
}

async function requireBoth(app: App, asker: Asker, { password, code }: BothFactors): Promise<void> {
  await requirePassword(app, asker, password);
  if (!(await factorOf(app.db, asker.userId, true))) throw new Failure('secondFactorNotOn');
  await requireSecondFactor(app, asker.userId, code);
}

export async function renewRecoveryCodes(
  app: App,
  asker: Asker,
  proof: BothFactors,
): Promise<{ recoveryCodes: string[] }> {
  await requireBoth(app, asker, proof);
  return issueRecoveryCodes(app.db, asker.userId);
}

export async function removeSecondFactor(tx: Tx, userId: string): Promise<void> {
  const own = tx.db.deleteFrom('secondFactors').where('userId', '=', userId).where('isOn', '=', true);
  if (!(await own.returning('userId').executeTakeFirst())) throw new Failure('secondFactorNotOn');
  await queueAccountMail(tx, 'secondFactorOff', userId);
}

export async function turnOffSecondFactor(app: App, asker: Asker, proof: BothFactors): Promise<void> {
  await requireBoth(app, asker, proof);
  await transact(app, (tx) => removeSecondFactor(tx, asker.userId));
}
