import { t } from '@lingui/core/macro';
import { type ReactNode, useEffect, useState } from 'react';
import { checkoutLink } from '#domain/links.ts';
import * as pages from '#domain/pages.ts';
import { PHONE_DAYS } from '#domain/privacy.ts';
import { useApi } from '#renderer/api/queries.ts';
import { useUser } from '#renderer/api/session.ts';
import type { Draft } from '#renderer/api/stored.ts';
import { DetailsPrompt } from '#renderer/entities/billing-details/details-prompt.tsx';
import { CancellationTerms } from '#renderer/entities/reservation/cancellation.tsx';
import { PriceLines } from '#renderer/entities/reservation/price-lines.tsx';
import { ReservationSummary } from '#renderer/entities/reservation/reservation-summary.tsx';
import { GuaranteeNote } from '#renderer/entities/site/guarantee-note.tsx';
import { bookingPath } from '#renderer/entities/slot/start-checkout.ts';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { Form } from '#renderer/ui/form/form.tsx';
import { TextAreaField, TextField } from '#renderer/ui/form/text-field.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { Failed } from '#renderer/ui/states.tsx';
import { AttendeeChoice } from './attendee-choice.tsx';
import { CheckoutLogin } from './checkout-login.tsx';
import { Clashes } from './clashes.tsx';
import { CouponChoice } from './coupon-choice.tsx';
import { HomeFields } from './home-fields.tsx';
import { PayAtShopNotice } from './pay-at-shop-notice.tsx';
import { mayChooseShop } from './pay-at-shop.ts';
import { PayButton, PaymentAssurance } from './pay-button.tsx';
import { PaymentChoice } from './payment-choice.tsx';
import { SessionsUnused, UsesSession } from './sessions-left.tsx';
import { SlotGone } from './slot-gone.tsx';
import { StepLayout } from './step-layout.tsx';
import { useCheckoutForm } from './use-checkout-form.ts';
import { type ChosenService, ProfessionalsCannotBook } from './with-service.tsx';

export function DraftCheckout({ draft, ...chosen }: ChosenService & { draft: Draft }): ReactNode {
  const { professional, service, own } = chosen;
  const { mode, from } = draft;
  const user = useUser();
  const isCustomer = user?.role === 'user';
  const coupons = useApi('GET /coupons', { query: { isRedeem: false } }, { enabled: isCustomer });
  const account = useApi('GET /userDatas/me', {}, { enabled: isCustomer });
  const relatives = useApi('GET /relatives', {}, { enabled: isCustomer });
  const checkout = useCheckoutForm(draft, chosen, {
    coupons: coupons.data ?? [],
    phoneNumber: account.data?.phoneNumber,
  });
  const { form, home, address, total, isAtShop, isSession, sessionsLeft } = checkout;
  const mustConfirmEmail = isAtShop && own.shopRefusal === 'payAtShopUnconfirmed';
  const { relativeId } = form.values;
  const buyer = relatives.data?.find(({ _id }) => _id === relativeId);
  // On a phone the login is far down the page, and whom the visit is for is then asked at its top.
  const [wasVisitor] = useState(!user);
  useEffect(() => {
    if (wasVisitor && isCustomer) scrollTo(0, 0);
  }, [wasVisitor, isCustomer]);

  return (
    <Page title={isAtShop ? t`Conferma la prenotazione` : t`Conferma e paga`} back={bookingPath(draft)} width="wide">
      <ProfessionalsCannotBook />
      {!form.submitting && !checkout.outOfRange && (
        <SlotGone slot={draft} near={home?.coordinates} editedHoldId={checkout.holdId} linkKey={own.linkKey} />
      )}
      <Clashes slot={draft} duration={service.duration} />
      {isCustomer && (
        <>
          <PayAtShopNotice {...chosen} checkout={checkout} />
          <AttendeeChoice {...form.field('relativeId')} />
        </>
      )}
      <StepLayout
        summaryFirst
        summary={
          <ReservationSummary
            reservation={{ professional, materializedService: service, mode, address, from, relativeId, buyer }}
          >
            {isSession ? (
              <UsesSession left={sessionsLeft} />
            ) : (
              <>
                <PriceLines price={service.price} total={total} />
                {sessionsLeft > 0 && <SessionsUnused left={sessionsLeft} canUse={mayChooseShop(own)} />}
                <CancellationTerms from={from} total={total} paysAtShop={isAtShop} />
              </>
            )}
            {!isAtShop && <GuaranteeNote />}
          </ReservationSummary>
        }
        action={
          mustConfirmEmail ? (
            <ButtonLink to={pages.email} appearance="primary" size="large">{t`Conferma la tua email`}</ButtonLink>
          ) : (
            isCustomer && (
              <PayButton
                isAtShop={isAtShop}
                isSession={isSession}
                total={total}
                home={home ? address : undefined}
                // Until then a chosen coupon and the saved number would be missing from what is sent.
                busy={form.submitting || coupons.isPending || account.isPending || own.isLoading}
                onClick={() => void form.submit()}
              />
            )
          )
        }
      >
        {!user && <CheckoutLogin returnTo={checkoutLink(draft)} />}
        {/* Only the button pays: Enter in a field must not. */}
        <Form form={{ ...form, submit: () => Promise.resolve() }}>
          {mode === 'home' && <HomeFields checkout={checkout} />}
          <Card heading={isCustomer ? service.name : undefined}>
            {isCustomer && (
              <>
                <p className="muted written">{service.description}</p>
                <TextField
                  {...form.field('phoneNumber')}
                  type="tel"
                  autoComplete="tel"
                  label={t`Il tuo telefono`}
                  hint={t`Lo vede solo il professionista, dalla conferma fino a ${PHONE_DAYS} giorni dopo la visita.`}
                />
              </>
            )}
            <TextAreaField
              {...form.field('additionalInfo')}
              label={t`Note per il professionista (facoltative)`}
              hint={t`Possono contenere dati sulla tua salute: le legge solo il professionista.`}
              rows={3}
            />
          </Card>
          {isCustomer && <PaymentChoice {...chosen} checkout={checkout} mode={mode} />}
          {coupons.isError && <Failed error={coupons.error} retry={coupons.refetch} />}
          {coupons.data && !isAtShop && (
            <CouponChoice checkout={checkout} coupons={coupons.data} service={service} slot={draft} />
          )}
        </Form>
        {isCustomer && !isSession && <DetailsPrompt professionalId={professional._id} relativeId={relativeId} />}
        {!isAtShop && <PaymentAssurance minutes={own.allowance.data?.holdMinutes} />}
      </StepLayout>
    </Page>
  );
}
