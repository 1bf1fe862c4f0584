import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import type { Coupon } from '#contract/models/catalogue.ts';
import { TEXT_LIMIT } from '#domain/limits.ts';
import { couponApplies, splitPrice } from '#domain/money.ts';
import { ownCommissionOf } from '#domain/own-clients.ts';
import { describeProblem } from '#domain/problems.ts';
import { readName, readText } from '#domain/readers.ts';
import { reaches } from '#domain/venue.ts';
import { type Draft } from '#renderer/api/stored.ts';
import { type FormState, useForm } from '#renderer/ui/form/use-form.ts';
import { checkoutSubject, heldHome, searchKey, useHeldDetails } from './held-details.ts';
import { type Payment, paysAtShop } from './pay-at-shop.ts';
import { useHoldAndPay } from './use-hold-and-pay.ts';
import { addressAt, addressLine, type VisitAddress } from './visit-address.ts';
import type { ChosenService } from './with-service.tsx';

interface CheckoutValues {
  /** What was chosen here counts until the next search. */
  address: { searched: string; home: VisitAddress | null };
  phoneNumber: string;
  additionalInfo: string;
  couponId: string;
  payment: Payment;
  /** Empty when it is for the customer. */
  relativeId: string;
}

const TYPED = ['phoneNumber', 'additionalInfo', 'couponId', 'relativeId', 'payment'] as const;

/** `street` and `streetNumber` only carry their fields' messages: the text is in `address`. */
type CheckoutForm = FormState<CheckoutValues & { street?: never; streetNumber?: never }>;

/** What is on screen and what is sent both come from here. */
export interface Checkout {
  form: CheckoutForm;
  home: VisitAddress | null;
  setHome: (home: VisitAddress | null) => void;
  /** Said as soon as the address is known. */
  outOfRange: string | undefined;
  address: string | undefined;
  coupon: Coupon | undefined;
  total: number;
  isAtShop: boolean;
  /** In the attendee's packages of this service. Booking at the shop uses one. */
  sessionsLeft: number;
  isSession: boolean;
  /** No coupon can be worth more. */
  commission: number;
  /** The hold whose details the form started from. */
  holdId: string | undefined;
}

export function useCheckoutForm(
  draft: Draft,
  { professional, service, own }: ChosenService,
  account: { coupons: Coupon[]; phoneNumber: string | null | undefined },
): Checkout {
  const { professionalId, serviceId, from, mode, place } = draft;
  const holdAndPay = useHoldAndPay(draft);
  const held = useHeldDetails(professionalId).value;
  const searched = searchKey(place);
  const firstHome = heldHome(held, place) ?? addressAt(place);

  function chosenIn({
    address,
    payment,
    couponId,
    relativeId,
  }: CheckoutValues): Omit<Checkout, 'form' | 'setHome' | 'holdId'> {
    const typed = address.searched === searched ? address.home : firstHome;
    const home = mode === 'home' ? typed : null;
    const isReached = !home || reaches(professional, home.coordinates);
    const isAtShop = paysAtShop({ professional, own }, payment);
    const commission = isAtShop ? 0 : ownCommissionOf(service.commission, own.commission);
    const coupon = account.coupons.find(({ _id, value }) => _id === couponId && couponApplies(value, commission));
    const sessionsLeft =
      own.allowance.data?.sessions?.find(
        (each) => each.serviceId === serviceId && (each.relativeId ?? '') === relativeId,
      )?.bookable ?? 0;
    const isSession = isAtShop && sessionsLeft > 0;
    return {
      sessionsLeft,
      isSession,
      home,
      outOfRange: isReached ? undefined : describeProblem({ problem: 'outOfRange' }, i18n),
      address: mode === 'store' ? professional.startinAddress : (home && addressLine(home)) || undefined,
      coupon,
      isAtShop,
      commission,
      total: isSession ? 0 : splitPrice(service.price, commission, coupon?.value).total,
    };
  }

  const initial: CheckoutValues = {
    address: { searched, home: firstHome },
    phoneNumber: account.phoneNumber?.replace(/^\+39/, '') ?? '',
    additionalInfo: held?.additionalInfo ?? '',
    couponId: held?.couponId ?? '',
    relativeId: draft.relativeId ?? held?.relativeId ?? '',
    payment: held ? 'card' : 'shop',
  };
  const form = useForm<CheckoutForm['values']>({
    keepAs: checkoutSubject(professionalId),
    initial,
    check(values) {
      const { home, outOfRange } = chosenIn(values);
      return {
        address: mode === 'home' && (home ? outOfRange : t`Scegli l’indirizzo tra quelli suggeriti`),
        street: home && readName(home.street),
        streetNumber: home && readName(home.streetNumber),
        // The server reads the number: its rules are too heavy for this screen.
        phoneNumber: !values.phoneNumber.trim() && t`Scrivi il tuo numero di telefono`,
        additionalInfo: readText(values.additionalInfo, TEXT_LIMIT.notes),
      };
    },
    submit(values) {
      const { home, address, coupon, isAtShop, total } = chosenIn(values);
      const { phoneNumber, additionalInfo, relativeId } = values;
      const visit = home && { address, coordinates: home.coordinates };
      return holdAndPay(
        {
          serviceId,
          from,
          mode,
          ...visit,
          relativeId,
          phoneNumber,
          additionalInfo,
          couponId: coupon?._id,
          expectedTotal: total,
          linkKey: own.linkKey,
          paysAtShop: isAtShop,
        },
        { shop: mode === 'store' ? address : undefined, duration: service.duration },
      );
    },
  });
  const shown = form.values;
  // A draft of nothing but an overruled address has nothing to show.
  const showsDraft = shown.address.searched === searched || TYPED.some((name) => shown[name] !== initial[name]);
  return {
    form: { ...form, isRestored: form.isRestored && showsDraft },
    ...chosenIn(form.values),
    setHome: (home) => form.set({ address: { searched, home } }),
    holdId: held?.holdId,
  };
}
