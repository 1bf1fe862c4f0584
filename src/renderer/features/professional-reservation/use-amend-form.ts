import { t } from '@lingui/core/macro';
import type { BodyOf } from '#contract/client.ts';
import type { Service } from '#contract/models/professional.ts';
import type { Reservation } from '#contract/models/reservation.ts';
import type { Place } from '#contract/models/site.ts';
import { readDuration } from '#domain/duration.ts';
import { TEXT_LIMIT } from '#domain/limits.ts';
import { readPrice } from '#domain/money.ts';
import { isProblem, type Reading } from '#domain/problems.ts';
import { readName, readText } from '#domain/readers.ts';
import { formatDuration, fullName } from '#domain/wording.ts';
import { api } from '#renderer/api/api.ts';
import type { ClientChoice } from '#renderer/entities/direct-booking/client-field.tsx';
import { yesOrNo } from '#renderer/ui/form/captions.ts';
import { typedAmount } from '#renderer/ui/form/currency-field.tsx';
import { type FormState, useForm } from '#renderer/ui/form/use-form.ts';

interface Values extends ClientChoice {
  serviceId: string;
  duration: string;
  price: string;
  place: (Pick<Place, 'address'> & Partial<Pick<Place, 'coordinates'>>) | null;
  /** Saved as it is when no suggestion was picked. */
  typedAddress: string;
  additionalInfo: string;
}

export const valueOf = (reading: Reading<number>): number | undefined =>
  isProblem(reading) ? undefined : reading.value;

/** A session has no price, for as long as it keeps to its client and service. */
export const staysInPackage = (reservation: Reservation, { clientId, serviceId }: Values): boolean =>
  reservation.package !== undefined && clientId === (reservation.clientId ?? '') && serviceId === reservation.serviceId;

/** Only what was edited, so that a change made elsewhere stays. */
function bodyOf(
  reservation: Reservation,
  values: Values,
  edited: Partial<Values>,
): BodyOf<'PUT /reservations/:id/direct'> {
  const { clientId, clientName, clientPhone, isNewClient, place, typedAddress } = values;
  const isAnother = clientId !== reservation.clientId;
  const sends = (name: keyof Values): boolean => name in edited || 'serviceId' in edited;
  return {
    serviceId: edited.serviceId,
    additionalInfo: edited.additionalInfo,
    ...(isAnother && (clientId ? { clientId } : { clientName, clientPhone, isNewClient })),
    ...(sends('duration') && { duration: valueOf(readDuration(values.duration)) }),
    ...(sends('price') && !staysInPackage(reservation, values) && { price: valueOf(readPrice(values.price)) }),
    ...((isAnother || 'place' in edited || 'typedAddress' in edited) && {
      address: place?.address ?? typedAddress,
      coordinates: place?.coordinates,
    }),
  };
}

export function useAmendForm(reservation: Reservation, services: Service[], onSaved: () => void): FormState<Values> {
  const { _id: id, address, coordinates, materializedService: sold } = reservation;
  return useForm<Values>({
    keepAs: `amend-${id}`,
    initial: {
      clientId: reservation.clientId ?? '',
      clientName: fullName(reservation.buyer),
      clientPhone: '',
      isNewClient: false,
      serviceId: reservation.serviceId,
      duration: formatDuration(sold.duration),
      price: reservation.package ? '' : typedAmount(reservation.total),
      place: address ? { address, coordinates: coordinates ?? undefined } : null,
      typedAddress: '',
      additionalInfo: reservation.additionalInfo ?? '',
    },
    record: {
      clientId: { label: t`Cliente`, show: () => '' },
      clientName: t`Cliente`,
      clientPhone: t`Telefono`,
      isNewClient: yesOrNo(t`Nuovo cliente`),
      serviceId: { label: t`Servizio`, show: (value) => services.find(({ _id }) => _id === value)?.name ?? sold.name },
      duration: t`Durata`,
      price: t`Prezzo`,
      place: { label: t`Indirizzo`, show: (place) => place?.address ?? '' },
      typedAddress: t`Indirizzo`,
      additionalInfo: t`Note`,
    },
    check: (values) => ({
      clientName: !values.clientId && readName(values.clientName),
      duration: readDuration(values.duration),
      price: !staysInPackage(reservation, values) && readPrice(values.price),
      additionalInfo: readText(values.additionalInfo, TEXT_LIMIT.notes),
    }),
    async submit(values, edited) {
      await api.call('PUT /reservations/:id/direct', { params: { id }, body: bodyOf(reservation, values, edited) });
      onSaved();
    },
  });
}
