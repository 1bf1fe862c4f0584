import { randomInt } from 'node:crypto';
import type { ResultOf } from '#contract/client.ts';
import type { PairedPhone, Scanner } from '#contract/endpoints/phones.ts';
import { pageUrl } from '#domain/links.ts';
import * as pages from '#domain/pages.ts';
import {
  IDLE_PHONE_DAYS,
  MAX_PAIRED_PHONES,
  PAIRING_CODE_LENGTH,
  PAIRING_CODE_MINUTES,
  readPairingCode,
} from '#domain/pairing.ts';
import { DAY, MINUTE } from '#domain/time.ts';
import { SHORT_CODE_ALPHABET } from '#domain/visit-code.ts';
import { fullName } from '#domain/wording.ts';
import type { App, PhoneActor } from '#server/app.ts';
import { newId } from '#server/db/ids.ts';
import type { Db } from '#server/db/tables.ts';
import { Failure, found } from '#server/failure.ts';
import { hashToken, newToken } from '#server/features/accounts/tokens.ts';
import { sendCue } from '#server/http/live-hub.ts';
import { transact } from '#server/transaction.ts';

/** A login, so it follows real time. */
export const idleDeadline = (): Date => new Date(Date.now() + IDLE_PHONE_DAYS * DAY);

export async function pairedPhones(db: Db, userId: string): Promise<PairedPhone[]> {
  const phones = await db.selectFrom('phones').selectAll().where('userId', '=', userId).orderBy('sequence').execute();
  return phones.map(({ id, name, pairedAt, lastScanAt }) => ({
    _id: id,
    name,
    pairedAt: pairedAt.toISOString(),
    lastScanAt: lastScanAt?.toISOString() ?? null,
  }));
}

export async function makePairingCode({ db, settings }: App, userId: string): Promise<ResultOf<'POST /pairing-codes'>> {
  if ((await pairedPhones(db, userId)).length >= MAX_PAIRED_PHONES) throw new Failure('tooManyPhones');
  const letters = Array.from({ length: PAIRING_CODE_LENGTH }, () => randomInt(SHORT_CODE_ALPHABET.length));
  const code = letters.map((index) => SHORT_CODE_ALPHABET[index]).join('');
  const fresh = { tokenHash: hashToken(code), expiresAt: new Date(Date.now() + PAIRING_CODE_MINUTES * MINUTE) };
  await db
    .insertInto('pairingCodes')
    .values({ userId, ...fresh })
    .onConflict((conflict) => conflict.column('userId').doUpdateSet(fresh))
    .execute();
  // After the #, the code reaches no server's log.
  return {
    code,
    url: pageUrl(settings.publicUrl, `${pages.scanner}?code=${code}`),
    expiresInSeconds: PAIRING_CODE_MINUTES * 60,
  };
}

export async function describeScanner(db: Db, phoneId: string): Promise<Scanner> {
  const { name, firstName, lastName } = found(
    await db
      .selectFrom('phones')
      .innerJoin('users', 'users.id', 'phones.userId')
      .select(['name', 'firstName', 'lastName'])
      .where('phones.id', '=', phoneId)
      .executeTakeFirst(),
  );
  return { name, professionalName: fullName({ firstName, lastName }) };
}

export function pairPhone(app: App, form: { code: string; name: string }): Promise<ResultOf<'POST /scanner'>> {
  const code = readPairingCode(form.code);
  if (!code) throw new Failure('pairingCodeInvalid');
  return transact(app, async ({ db, now }) => {
    const pairing = await db
      .deleteFrom('pairingCodes')
      .where('tokenHash', '=', hashToken(code))
      .where('expiresAt', '>', new Date())
      .returning('userId')
      .executeTakeFirst();
    if (!pairing) throw new Failure('pairingCodeInvalid');

    const [id, token] = [newId(), newToken()];
    const login = { tokenHash: hashToken(token), userId: pairing.userId, expiresAt: idleDeadline() };
    await db
      .insertInto('phones')
      .values({ id, name: form.name, pairedAt: new Date(now), ...login })
      .execute();
    await sendCue(db, 'phones', pairing.userId);
    return { token, ...(await describeScanner(db, id)) };
  });
}

export async function phoneOfToken(db: Db, token = ''): Promise<PhoneActor> {
  const phone = await db
    .selectFrom('phones')
    .innerJoin('professionals', 'professionals.userId', 'phones.userId')
    .select(['phones.id as phoneId', 'phones.userId', 'professionals.id as professionalId'])
    .where('tokenHash', '=', hashToken(token))
    .where('expiresAt', '>', new Date())
    .where('isActive', '=', true)
    .executeTakeFirst();
  if (!phone) throw new Failure('phoneNotPaired');
  return phone;
}

export async function revokePhone(db: Db, userId: string, phoneId: string): Promise<void> {
  const own = db.deleteFrom('phones').where('id', '=', phoneId).where('userId', '=', userId);
  found(await own.returning('id').executeTakeFirst());
  await sendCue(db, 'phones', userId);
}
