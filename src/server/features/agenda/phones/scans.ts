import type { Insertable } from 'kysely';
import type { ResultOf } from '#contract/client.ts';
import type { PhoneScan } from '#contract/endpoints/phones.ts';
import { ERRORS } from '#contract/errors.ts';
import type { Locale } from '#domain/locale.ts';
import type { App, PhoneActor } from '#server/app.ts';
import { newId } from '#server/db/ids.ts';
import type { Db, Tables } from '#server/db/tables.ts';
import { Failure } from '#server/failure.ts';
import { scanCode } from '#server/features/marketplace/visits/validation.ts';
import { BUYER_NAME } from '#server/features/reservations/rows.ts';
import { sendCue } from '#server/http/live-hub.ts';
import { translate } from '#server/i18n.ts';
import { transact } from '#server/transaction.ts';
import { idleDeadline } from './pairing.ts';

const KEPT_SCANS = 10;

type Outcome = Pick<Insertable<Tables['phoneScans']>, 'reservationId' | 'alreadyValidated' | 'refusal'>;

function record(app: App, { phoneId, userId }: PhoneActor, outcome: Outcome): Promise<void> {
  return transact(app, async ({ db, now }) => {
    const scannedAt = new Date(now);
    const isStillPaired = await db
      .updateTable('phones')
      .set({ lastScanAt: scannedAt, expiresAt: idleDeadline() })
      .where('id', '=', phoneId)
      .returning('id')
      .executeTakeFirst();
    if (!isStillPaired) return;

    await db
      .insertInto('phoneScans')
      .values({ id: newId(), phoneId, scannedAt, ...outcome })
      .execute();
    const own = db.selectFrom('phoneScans').select('id').where('phoneId', '=', phoneId);
    await db.deleteFrom('phoneScans').where('id', 'in', own.orderBy('sequence', 'desc').offset(KEPT_SCANS)).execute();
    await sendCue(db, 'phones', userId);
  });
}

/** The desk sees refusals too: whoever holds the phone may not be who can put them right. */
export async function scanByPhone(app: App, phone: PhoneActor, code: string): Promise<ResultOf<'POST /scanner/scans'>> {
  const { userId, professionalId } = phone;
  try {
    const visit = await scanCode(app, { role: 'professional', userId, professionalId }, code);
    const { reservationId, alreadyValidated, isToCollect, buyer, from } = visit;
    await record(app, phone, { reservationId, alreadyValidated });
    return { firstName: buyer.firstName, from, alreadyValidated, isToCollect };
  } catch (error) {
    if (error instanceof Failure) await record(app, phone, { refusal: error.code });
    throw error;
  }
}

export async function latestScans(db: Db, userId: string, locale: Locale): Promise<PhoneScan[]> {
  const rows = await db
    .selectFrom('phoneScans as scan')
    .innerJoin('phones', 'phones.id', 'scan.phoneId')
    .leftJoin('reservations as r', 'r.id', 'scan.reservationId')
    .leftJoin('users as buyer', 'buyer.id', 'r.buyerId')
    .selectAll('scan')
    .select(['phones.name as phoneName', 'r.startsAt', ...BUYER_NAME])
    .where('phones.userId', '=', userId)
    .orderBy('scan.sequence', 'desc')
    .limit(KEPT_SCANS)
    .execute();

  return rows.map(({ id, phoneName, scannedAt, reservationId, startsAt, alreadyValidated, refusal, ...buyer }) => {
    const customerName = `${buyer.buyerFirstName} ${buyer.buyerLastName}`.trim();
    return {
      _id: id,
      phoneName,
      scannedAt: scannedAt.toISOString(),
      visit:
        reservationId && startsAt
          ? { reservationId, customerName, from: startsAt.toISOString(), alreadyValidated }
          : null,
      refusal: refusal && translate(ERRORS[refusal][1], locale),
    };
  });
}
