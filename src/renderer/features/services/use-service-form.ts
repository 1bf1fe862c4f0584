import { t } from '@lingui/core/macro';
import { useNavigate } from 'react-router-dom';
import type { ProfessionalData } from '#contract/models/account.ts';
import type { Service } from '#contract/models/professional.ts';
import { readDuration } from '#domain/duration.ts';
import { DURATION_MINUTES, TEXT_LIMIT } from '#domain/limits.ts';
import { readPrice } from '#domain/money.ts';
import * as pages from '#domain/pages.ts';
import { isProblem, type Reading } from '#domain/problems.ts';
import { readName, readText, required } from '#domain/readers.ts';
import type { Mode } from '#domain/reservation.ts';
import { shownPlacesOf } from '#domain/service.ts';
import { modesOf, SHOP_FIRST, type Venue } from '#domain/venue.ts';
import { api } from '#renderer/api/api.ts';
import { placesLabel } from '#renderer/entities/professional/modes.tsx';
import { yesOrNo } from '#renderer/ui/form/captions.ts';
import { typedAmount } from '#renderer/ui/form/currency-field.tsx';
import { showDuration, type TypedDuration } from '#renderer/ui/form/duration-field.tsx';
import { namesIn, pick, seenIn } from '#renderer/ui/form/edits.ts';
import { type FormState, useForm } from '#renderer/ui/form/use-form.ts';
import { toast } from '#renderer/ui/toast.ts';

export interface Values extends Pick<
  Service,
  'name' | 'description' | 'commissionId' | 'modes' | 'isHealthCare' | 'isBookableOnline'
> {
  duration: TypedDuration;
  price: string;
  /** Null: the same as `price`. */
  homePrice: string | null;
}

interface Setting {
  me: ProfessionalData;
  service?: Service;
  commissions: { value: string; label: string }[];
  isHealthCategory: boolean;
}

export const tooLongWarning = (): string =>
  t`Nessuna delle tue fasce orarie è così lunga: i clienti non troveranno orari liberi per questo servizio.`;

export const valueOf = <Value>(reading: Reading<Value>): Value | undefined =>
  isProblem(reading) ? undefined : reading.value;

/** A price that applies nowhere is kept, out of sight, for when its place comes back. */
export function askedPrices(venue: Venue, values: Values): Record<'price' | 'homePrice', boolean> {
  const places = shownPlacesOf(venue, values);
  const homePrice = places.includes('home') && values.homePrice !== null;
  return { price: places.includes('store') || !homePrice, homePrice };
}

function valuesOf({ me, service, commissions, isHealthCategory }: Setting): Values {
  if (service) {
    return {
      ...pick(service, [
        'name',
        'description',
        'duration',
        'commissionId',
        'modes',
        'isHealthCare',
        'isBookableOnline',
      ]),
      price: typedAmount(service.price),
      homePrice: service.homePrice === null ? null : typedAmount(service.homePrice),
    };
  }
  // Only where they work today: taking up home visits later must not sell every service at home at the shop's price.
  const modes: Mode[] = modesOf(me).length > 0 ? modesOf(me) : [...SHOP_FIRST];
  return {
    name: '',
    description: '',
    duration: DURATION_MINUTES.default,
    modes,
    price: '',
    homePrice: null,
    commissionId: commissions[0]?.value ?? '',
    isHealthCare: isHealthCategory,
    isBookableOnline: true,
  };
}

export function useServiceForm(setting: Setting): FormState<Values> {
  const { me, service, commissions } = setting;
  const navigate = useNavigate();
  return useForm({
    keepAs: `service-${service?._id ?? 'new'}-${me.categoryId}`,
    initial: valuesOf(setting),
    record: service && {
      name: t`Nome del servizio`,
      description: { label: t`Descrizione`, joins: true },
      duration: { label: t`Durata`, show: showDuration },
      modes: { label: t`Dove lo offri`, show: placesLabel },
      price: t`Prezzo`,
      homePrice: { label: t`Prezzo a domicilio`, show: (price) => price ?? t`Come in studio` },
      commissionId: { label: t`Commissione`, show: (id) => commissions.find(({ value }) => value === id)?.label ?? '' },
      isHealthCare: yesOrNo(t`Prestazione sanitaria`),
      isBookableOnline: yesOrNo(t`Prenotabile online`),
    },
    check: (values) => ({
      name: readName(values.name),
      description: required(readText(values.description, TEXT_LIMIT.description)),
      duration: readDuration(String(values.duration)),
      price: askedPrices(me, values).price && readPrice(values.price),
      homePrice: askedPrices(me, values).homePrice && readPrice(values.homePrice ?? ''),
    }),
    async submit(typed, edited) {
      const duration = valueOf(readDuration(String(typed.duration)));
      const homePrice = valueOf(readPrice(typed.homePrice ?? '')) ?? null;
      const price = valueOf(readPrice(typed.price)) ?? homePrice;
      if (!duration || !price) return;
      const body = { ...typed, duration, price, homePrice };
      const { fitsSchedule } = await (service
        ? api.call('PUT /services/:id', {
            params: { id: service._id },
            body: { ...pick(body, namesIn(edited)), expected: seenIn(service, edited) },
          })
        : api.call('POST /services', { body }));
      toast(service ? t`Servizio aggiornato` : t`Servizio creato`);
      if (!fitsSchedule && typed.isBookableOnline) toast(tooLongWarning(), 'warning');
      void navigate(pages.services, { replace: true });
    },
  });
}
