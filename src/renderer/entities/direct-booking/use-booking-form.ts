import { plural, t } from '@lingui/core/macro';
import { useState } from 'react';
import type { BodyOf } from '#contract/client.ts';
import type { Fit } from '#contract/endpoints/planning.ts';
import type { ProfessionalData } from '#contract/models/account.ts';
import type { Service } from '#contract/models/professional.ts';
import type { Reservation } from '#contract/models/reservation.ts';
import type { Place } from '#contract/models/site.ts';
import { looksLikePhone } from '#domain/clients.ts';
import { TEXT_LIMIT } from '#domain/limits.ts';
import { readDay, readName, readText } from '#domain/readers.ts';
import type { Mode } from '#domain/reservation.ts';
import { usualMode, worksAt } from '#domain/venue.ts';
import { api } from '#renderer/api/api.ts';
import { isLost } from '#renderer/api/write-keys.ts';
import { instantAt } from '#renderer/entities/agenda/when-fields.tsx';
import { type FormState, useForm } from '#renderer/ui/form/use-form.ts';
import { formatDate, formatTime, formatWhen } from '#renderer/ui/format.ts';
import { toast } from '#renderer/ui/toast.ts';
import type { ClientChoice } from './client-field.tsx';
import { isTaken, useFits } from './fits.tsx';

export interface BookingStart {
  from: number;
  client?: { _id: string; name: string };
  /** An earlier appointment, whose service and place the form starts with. */
  like?: Reservation;
  onBooked: (reservation: Reservation) => void;
}

type Booking = BodyOf<'POST /reservations/direct'> & { weeks: number; skip: string[] };

export interface Values extends ClientChoice {
  serviceId: string;
  day: string;
  time: string;
  mode: Mode;
  place: (Pick<Place, 'address'> & Partial<Pick<Place, 'coordinates'>>) | null;
  /** Saved as it is when no suggestion was picked. */
  typedAddress: string;
  weeks: string;
  skipsHolidays: boolean;
  skipsTimeOff: boolean;
  additionalInfo: string;
}

/** A taken date is never booked. A day off is left out of a series, unless asked for. */
export function isLeftOut(fit: Fit, { weeks, skipsHolidays, skipsTimeOff }: Values): boolean {
  const isDayOff = (skipsHolidays && fit.holiday !== null) || (skipsTimeOff && (fit.isTimeOff || fit.isBusyElsewhere));
  return isTaken(fit) || (weeks !== '1' && isDayOff);
}

/** An earlier appointment's service and place, as far as they are still available. */
export function repeatOf(earlier: Reservation, me: ProfessionalData, services: Service[]): Partial<Values> {
  const { serviceId, mode, address, coordinates } = earlier;
  return {
    ...(services.some(({ _id }) => _id === serviceId) && { serviceId }),
    ...(worksAt(me, mode) && { mode }),
    ...(mode === 'home' && address && { place: { address, coordinates: coordinates ?? undefined } }),
  };
}

export function useBookingForm(
  me: ProfessionalData,
  services: Service[],
  start: BookingStart,
): { form: FormState<Values>; fits: Fit[]; isInDoubt: boolean } {
  // With its answer lost it may be in the agenda, and now clash with itself: only the very same request can tell.
  const [unanswered, setUnanswered] = useState<Booking>();
  const form = useForm<Values>({
    initial: {
      clientId: start.client?._id ?? '',
      clientName: start.client?.name ?? '',
      clientPhone: '',
      isNewClient: false,
      serviceId: services[0]?._id ?? '',
      day: formatDate(start.from),
      time: formatTime(start.from),
      mode: usualMode(me),
      place: null,
      typedAddress: '',
      weeks: '1',
      skipsHolidays: true,
      skipsTimeOff: true,
      additionalInfo: '',
      ...(start.like && repeatOf(start.like, me, services)),
    },
    check: (values) => ({
      clientName:
        !values.clientId && looksLikePhone(values.clientName)
          ? { problem: 'nameIsPhone' }
          : readName(values.clientName),
      day: readDay(values.day),
      additionalInfo: readText(values.additionalInfo, TEXT_LIMIT.notes),
    }),
    submit: book,
  });

  const { day, time, mode, serviceId } = form.values;
  const instant = instantAt(day, time);
  const duration = services.find(({ _id }) => _id === serviceId)?.duration;
  const place = mode === 'home' ? form.values.place : null;
  const when = instant && { from: new Date(instant).toISOString(), mode, weeks: Number(form.values.weeks) };
  const { fits, wereSeen } = useFits(
    when && duration ? { ...when, duration, near: place?.coordinates?.join(',') } : undefined,
  );

  async function send(body: Booking): Promise<void> {
    const reservation = await api.call('POST /reservations/direct', { body }).catch((error: unknown) => {
      setUnanswered(isLost(error) ? body : undefined);
      throw error;
    });
    const first = formatWhen(reservation.from);
    const count = body.weeks - body.skip.length;
    toast(count === 1 ? t`Appuntamento fissato per ${first}` : plural(count, { other: '# appuntamenti fissati' }));
    start.onBooked(reservation);
  }

  async function book(values: Values): Promise<void> {
    if (unanswered) return send(unanswered);
    const { clientId, clientName, clientPhone, isNewClient, typedAddress, additionalInfo } = values;
    const skip = fits.filter((fit) => isLeftOut(fit, values)).map(({ from }) => from);
    if (!when || !(await wereSeen()) || skip.length === when.weeks) return;
    await send({
      ...when,
      ...(clientId ? { clientId } : { clientName, clientPhone, isNewClient }),
      ...(mode === 'home' && { address: typedAddress }),
      ...(place && { address: place.address, coordinates: place.coordinates }),
      serviceId,
      additionalInfo,
      skip,
    });
  }

  return { form, fits, isInDoubt: unanswered !== undefined };
}
