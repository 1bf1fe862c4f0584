import type { Reservation } from '#contract/models/reservation.ts';
import { refusalOf } from '#domain/life-cycle.ts';
import { HOLD_MINUTES } from '#domain/limits.ts';
import type { Locale } from '#domain/locale.ts';
import { msg } from '#domain/message.ts';
import { feeOf } from '#domain/money.ts';
import { MINUTE } from '#domain/time.ts';
import { formatWhen } from '#domain/wording.ts';
import { type AccountActor, type App, type CustomerActor, scopeOf } from '#server/app.ts';
import { Failure } from '#server/failure.ts';
import { readUser } from '#server/features/accounts/account.ts';
import { mayGetPrivateMail } from '#server/features/accounts/mail/discreet-mail.ts';
import { readReservation, readRow } from '#server/features/reservations/present.ts';
import { apply, lockReservation } from '#server/features/reservations/transitions.ts';
import { I18N, translate } from '#server/i18n.ts';
import { transact } from '#server/transaction.ts';
import { closeCheckoutOf, withdrawUnkeepableHolds } from './holds.ts';
import { askStripeAbout, openCheckoutOf } from './settle.ts';

/** Stripe takes no less than 30 minutes; the extra one covers the way there. It always outlasts the hold. */
const CARD_PAGE_MINUTES = HOLD_MINUTES + 1;

/** A returning customer proves nothing, and a webhook may be lost: while a card page is open, ask Stripe. */
export async function readWithPayment(app: App, actor: AccountActor, id: string): Promise<Reservation> {
  const reservation = await readReservation(scopeOf(app), actor, id);
  const checkout = reservation.performedService.paymentStatus === 'inProgress' && (await openCheckoutOf(app, id));
  if (!checkout) return reservation;
  // With Stripe away the hold is still worth showing; the webhook or the sweep will settle it.
  await askStripeAbout(app, checkout).catch((err: unknown) => app.log.warn({ err }, 'payment state unknown'));
  return readReservation(scopeOf(app), actor, id);
}

async function checkPayee(app: App, professionalId: string): Promise<void> {
  const { paymentsEnabled, isActive } = await app.db
    .selectFrom('professionals')
    .select(['paymentsEnabled', 'isActive'])
    .where('id', '=', professionalId)
    .executeTakeFirstOrThrow();
  if (!paymentsEnabled || !isActive) throw new Failure('professionalUnavailable');
}

async function readPayable(app: App, actor: CustomerActor, id: string): Promise<Reservation> {
  const reservation = await readWithPayment(app, actor, id);
  const refusal = refusalOf('pay', reservation, app.clock.now());
  if (refusal === 'holdExpired' && reservation.cancellationReason) throw new Failure('holdWithdrawn');
  if (refusal) throw new Failure(refusal);
  return reservation;
}

export async function openCardPage(app: App, actor: CustomerActor, id: string, locale: Locale): Promise<string> {
  await withdrawUnkeepableHolds(app, (await readRow(scopeOf(app), actor, id)).professionalId);
  // A card page cannot change its language: another takes its place.
  const earlier = await openCheckoutOf(app, id);
  if (earlier && earlier.locale !== locale) await closeCheckoutOf(app, id);

  const reservation = await readPayable(app, actor, id);
  const open = await openCheckoutOf(app, id);
  if (open) return open.url;

  await checkPayee(app, reservation.professionalId);
  const buyer = await readUser(app.db, actor.userId);
  // Stripe's receipt repeats the label, and an unconfirmed address may be a stranger's.
  const when = mayGetPrivateMail(buyer) && formatWhen(Date.parse(reservation.from), I18N[locale]);
  const charge = {
    reservationId: id,
    locale,
    amount: reservation.total,

    expiresAt: new Date(app.clock.now() + CARD_PAGE_MINUTES * MINUTE),
  };
  const session = await app.payments.createCheckout({
    ...charge,

    label: translate(when ? msg('Appuntamento di {when}', { when }) : msg('Il tuo appuntamento'), locale),
    email: buyer.email,
    successUrl: `${app.settings.publicUrl}/return/paid/${id}`,
    cancelUrl: `${app.settings.publicUrl}/return/unpaid/${id}`,
  });

  // The session is made first and recorded after. One that loses a race, or a crash, is harmless: nobody has its address.
  let url: string | undefined;
  try {
    url = await transact(app, async (tx) => {
      await apply(await lockReservation(tx, actor, id), 'pay', { paymentStarted: true });
      const rival = await openCheckoutOf(tx, id);
      if (!rival)
        await tx.db
          .insertInto('checkouts')
          .values({ ...session, ...charge, fee: feeOf(reservation.performedService), status: 'open' })
          .execute();
      return (rival ?? session).url;
    });
    return url;
  } finally {
    if (url !== session.url)
      await app.payments
        .closeCheckout(session.sessionId)
        .catch((err: unknown) => app.log.warn({ err }, 'spare card page left open'));
  }
}
