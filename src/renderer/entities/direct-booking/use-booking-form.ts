import { plural, t } from '@lingui/core/macro';
import { useState } from 'react';
import type { BodyOf } from '#contract/client.ts';
import type { Fit } from '#contract/endpoints/planning.ts';
import type { ProfessionalData } from '#contract/models/account.ts';
import type { Package } from '#contract/models/package.ts';
import type { Service } from '#contract/models/professional.ts';
import type { Reservation } from '#contract/models/reservation.ts';
import { looksLikePhone } from '#domain/clients.ts';
import { TEXT_LIMIT } from '#domain/limits.ts';
import { PACKAGE_SESSIONS } from '#domain/packages.ts';
import { SERIES_SESSIONS, seriesStarts } from '#domain/planning.ts';
import { readDay, readName, readText } from '#domain/readers.ts';
import type { Mode } from '#domain/reservation.ts';
import { usualMode, worksAt } from '#domain/venue.ts';
import { api } from '#renderer/api/api.ts';
import { useApi } from '#renderer/api/queries.ts';
import { isLost } from '#renderer/api/write-keys.ts';
import { instantAt } from '#renderer/entities/agenda/when-fields.tsx';
import { sessionLabel } from '#renderer/entities/package/wording.ts';
import { type FormState, useForm } from '#renderer/ui/form/use-form.ts';
import { formatDate, formatTime, formatWhen } from '#renderer/ui/format.ts';
import { toast } from '#renderer/ui/toast.ts';
import type { ClientChoice } from './client-field.tsx';
import { useFits } from './fits.tsx';
import { BY_SESSIONS, datesOf, isLeftOut, ONCE, readSessions, type RepeatValues, repetitionOf } from './repetition.ts';
import { useHomeAddress, type WrittenPlace } from './use-home-address.ts';

export interface BookingStart {
  from: number;
  client?: { _id: string; name: string };
  /** An earlier appointment, whose service and place the form starts with. */
  like?: Reservation;
  /** The form starts as a series of what is left of this package. */
  packageId?: string;
  onBooked: (reservation: Reservation) => void;
}

type Booking = BodyOf<'POST /reservations/direct'> & { skip: string[] };

export interface Values extends ClientChoice, RepeatValues {
  /** Empty until it is chosen: it follows the client's package. */
  serviceId: string;
  drawsOnPackages: boolean;
  day: string;
  time: string;
  mode: Mode;
  place: WrittenPlace | null;
  /** Saved as it is when no suggestion was picked. Null until it is typed in: the client's own stands there. */
  typedAddress: string | null;
  additionalInfo: string;
}

export const placeFor = ({ modes }: Service, mode: Mode): Mode => (modes.includes(mode) ? mode : (modes[0] ?? mode));

export const sessionsToBook = (packages: Package[], serviceId: string): number =>
  packages.reduce((sum, each) => sum + (each.serviceId === serviceId ? each.bookable : 0), 0);

/** Fills in what was left alone, from the client's packages and from the service. */
function completed(values: Values, services: Service[], packages: Package[], packageId?: string): Values {
  const open = packages.filter(({ bookable }) => bookable > 0);
  const wanted = values.serviceId || (open.find(({ _id }) => _id === packageId) ?? open.at(-1))?.serviceId;
  const service = services.find(({ _id }) => _id === wanted) ?? services[0];
  if (!service) return values;
  const prepaid = values.drawsOnPackages ? sessionsToBook(packages, service._id) : 0;
  const sessions = values.sessions ?? String(Math.min(prepaid || PACKAGE_SESSIONS.default, SERIES_SESSIONS.max));
  return { ...values, serviceId: service._id, mode: placeFor(service, values.mode), sessions };
}

function announce(body: Booking, { from, package: session }: Reservation): void {
  const first = formatWhen(from);
  const count = body.sessions ?? seriesStarts(Date.parse(body.from), body).length - body.skip.length;
  const single = [t`Appuntamento fissato per ${first}`, session && sessionLabel(session)].filter(Boolean).join(' · ');
  toast(count === 1 ? single : plural(count, { other: '# appuntamenti fissati' }));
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
): { form: FormState<Values>; fits: Fit[]; packages: Package[]; isInDoubt: boolean } {
  // With its answer lost it may be in the agenda, and now clash with itself: only the very same request can tell.
  const [unanswered, setUnanswered] = useState<Booking>();
  const typed = useForm<Values>({
    initial: {
      clientId: start.client?._id ?? '',
      clientName: start.client?.name ?? '',
      clientPhone: '',
      isNewClient: false,
      serviceId: '',
      drawsOnPackages: true,
      day: formatDate(start.from),
      time: formatTime(start.from),
      mode: usualMode(me),
      place: null,
      typedAddress: null,
      weeks: start.packageId ? BY_SESSIONS : ONCE,
      sessions: null,
      weekDays: [],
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
      sessions: values.weeks === BY_SESSIONS && values.sessions !== null && readSessions(values),
      additionalInfo: readText(values.additionalInfo, TEXT_LIMIT.notes),
    }),
    submit: book,
  });

  const { clientId } = typed.values;
  const bought = useApi('GET /clients/:id/packages', { params: { id: clientId } }, { enabled: clientId !== '' });
  const packages = bought.data ?? [];
  const chosen = completed(typed.values, services, packages, start.packageId);
  const home = useHomeAddress(clientId, chosen.mode === 'home' && !chosen.place && chosen.typedAddress === null);
  const values = { ...chosen, place: chosen.place ?? home };
  const { day, time, mode, serviceId } = values;
  const instant = instantAt(day, time);
  const duration = services.find(({ _id }) => _id === serviceId)?.duration;
  const place = mode === 'home' ? values.place : null;
  const repetition = repetitionOf(values);
  const when = instant && repetition && { from: new Date(instant).toISOString(), mode, ...repetition };
  const placed = useFits(when && duration ? { ...when, duration, near: place?.coordinates?.join(',') } : undefined);
  const fits = datesOf(placed.fits, values);

  /** False when the client's packages have only just arrived, and change what the form shows. */
  async function packagesWereSeen(): Promise<boolean> {
    if (!clientId || bought.data) return true;
    const { data = [] } = await bought.refetch({ throwOnError: true, cancelRefetch: false });
    const next = completed(typed.values, services, data, start.packageId);
    return next.serviceId === serviceId && (next.weeks !== BY_SESSIONS || next.sessions === values.sessions);
  }

  async function send(body: Booking): Promise<void> {
    const reservation = await api.call('POST /reservations/direct', { body }).catch((error: unknown) => {
      setUnanswered(isLost(error) ? body : undefined);
      throw error;
    });
    announce(body, reservation);
    start.onBooked(reservation);
  }

  async function book(): Promise<void> {
    if (unanswered) return send(unanswered);
    const { clientName, clientPhone, isNewClient, typedAddress, additionalInfo, drawsOnPackages } = values;
    const skip = fits.filter((fit) => isLeftOut(fit, values)).map(({ from }) => from);
    const kept = fits.length - skip.length;
    if (!when || !(await packagesWereSeen()) || !(await placed.wereSeen()) || (skip.length > 0 && kept === 0)) return;
    await send({
      ...when,
      // A year may hold fewer than were asked for.
      ...(when.sessions && kept > 0 && { sessions: kept }),
      ...(clientId ? { clientId } : { clientName, clientPhone, isNewClient }),
      ...(mode === 'home' && { address: typedAddress }),
      ...(place && { address: place.address, coordinates: place.coordinates }),
      serviceId,
      drawsOnPackages,
      additionalInfo,
      skip,
    });
  }

  return { form: { ...typed, values }, fits, packages, isInDoubt: unanswered !== undefined };
}
