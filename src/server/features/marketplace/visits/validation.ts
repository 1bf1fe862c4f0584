import { timingSafeEqual } from 'node:crypto';
import { sql } from 'kysely';
import type { Validation } from '#contract/endpoints/visits.ts';
import { type ValidatedVisit, validatedVisitOf } from '#contract/models/reservation.ts';
import { readVisitCode, type VisitCode } from '#domain/visit-code.ts';
import { type App, type ProfessionalActor, scopeOf } from '#server/app.ts';
import type { Row } from '#server/db/tables.ts';
import { countAttempt, uncountAttempt } from '#server/db/throttles.ts';
import { Failure, invalid } from '#server/failure.ts';
import { updateBooks } from '#server/features/billing/books/update.ts';
import { markDone } from '#server/features/billing/till/visits.ts';
import { readWithPayment } from '#server/features/marketplace/checkout/checkout.ts';
import { reservationIdOf } from '#server/features/reservations/present.ts';
import { allow, apply, changeReservation, type Locked } from '#server/features/reservations/transitions.ts';
import type { Tx } from '#server/transaction.ts';

/** For each professional in a quarter of an hour. The QR code cannot be guessed, and is never limited. */
const MAX_WRONG_SHORT_CODES = 10;

/** The number of visits that a profile shows. */
export async function countVisits({ db }: Tx, professionalId: string, change: 1 | -1): Promise<void> {
  await db
    .updateTable('professionals')
    .set({ performedCount: sql`performed_count + ${change}` })
    .where('id', '=', professionalId)
    .execute();
}

export async function markPerformed(locked: Locked, event: 'validate' | 'confirmVisit'): Promise<void> {
  const { tx, row } = locked;
  await apply(locked, event, { performedAt: new Date(tx.now) });
  await updateBooks(tx, row.id);
  await countVisits(tx, row.professionalId, 1);
}

function matches(code: VisitCode | null, row: Row<'reservations'>): boolean {
  const [given, kept] = code?.kind === 'qr' ? [code.secret, row.qrSecret] : [code?.code, row.shortCode];
  return Boolean(given && kept && timingSafeEqual(Buffer.from(given), Buffer.from(kept)));
}

async function limitingGuesses(
  app: App,
  actor: ProfessionalActor,
  code: VisitCode | null,
  attempt: () => Promise<ValidatedVisit>,
): Promise<ValidatedVisit> {
  if (code?.kind !== 'short') return attempt();
  const throttle = `short code ${actor.professionalId}`;
  let wasWrong = false;
  try {
    if ((await countAttempt(app.db, throttle)).count > MAX_WRONG_SHORT_CODES) throw new Failure('tooManyCodes');
    return await attempt();
  } catch (error) {
    wasWrong = error instanceof Failure && (error.code === 'codeWrong' || error.code === 'codeForeign');
    throw error;
  } finally {
    if (!wasWrong) await uncountAttempt(app.db, throttle);
  }
}

async function validate(app: App, actor: ProfessionalActor, id: string, form: Validation): Promise<ValidatedVisit> {
  const { code: text } = form;
  // The customer may have paid at the door a moment ago. Settling that is no part of a desktop's change.
  await readWithPayment({ ...app, enclose: undefined }, actor, id);
  let alreadyValidated = false;
  const reservation = await changeReservation(app, actor, id, async (locked) => {
    const { row } = locked;
    alreadyValidated = row.state === 'performed';
    if (row.origin === 'direct' || (row.paysAtShop && !text)) return markDone(locked, form);

    if (!alreadyValidated) allow(locked, row.paysAtShop ? 'markDone' : 'validate');
    if (!text) throw invalid({ code: { problem: 'required' } });
    const code = readVisitCode(text);
    if (!matches(code, row)) throw new Failure(code ? 'codeWrong' : 'codeUnreadable');
    // A code proves the visit, and says nothing of its money.
    if (row.paysAtShop) await markDone(locked, alreadyValidated ? form : { paidWith: 'later', ...form });
    else if (!alreadyValidated) await markPerformed(locked, 'validate');
  });
  return validatedVisitOf(reservation, alreadyValidated);
}

export async function validateVisit(
  app: App,
  actor: ProfessionalActor,
  performedServiceId: string,
  form: Validation,
): Promise<ValidatedVisit> {
  const id = await reservationIdOf(scopeOf(app), performedServiceId);
  return limitingGuesses(app, actor, readVisitCode(form.code ?? ''), () => validate(app, actor, id, form));
}

export function scanCode(app: App, actor: ProfessionalActor, text: string): Promise<ValidatedVisit> {
  const code = readVisitCode(text);
  if (!code) throw new Failure('codeUnreadable');
  return limitingGuesses(app, actor, code, async () => {
    const own = app.db.selectFrom('reservations').select('id').where('professionalId', '=', actor.professionalId);
    const query =
      code.kind === 'qr'
        ? own.where('performedServiceId', '=', code.performedServiceId)
        : own.where('shortCode', '=', code.code);
    const match = await query.orderBy('startsAt', 'desc').executeTakeFirst();
    if (!match) throw new Failure('codeForeign');
    return validate(app, actor, match.id, { code: text });
  });
}
