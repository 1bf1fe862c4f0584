import type { NewReservation } from '#contract/endpoints/booking.ts';
import { startRefusal } from '#domain/availability.ts';
import { visitOf } from '#domain/fits.ts';
import { MAX_LIVE_HOLDS } from '#domain/limits.ts';
import { MINUTE } from '#domain/time.ts';
import { covers } from '#domain/venue.ts';
import { Failure, invalid } from '#server/failure.ts';
import { type BookableService, requireMode } from '#server/features/reservations/availability/bookable-service.ts';
import { allowedMinutes } from './allowance.ts';
import type { Facts, Hold } from './facts.ts';

interface Place {
  address: string;
  lng: number;
  lat: number;
}

/** Where the visit takes place, and until when it is held. */
export interface Terms {
  place: Place;
  deadline: Date;
}

export const isRunning = ({ expiresAt }: Hold, now: number): boolean => now < expiresAt;

export function placeOfVisit(service: BookableService, { mode, address, coordinates }: NewReservation): Place {
  requireMode(service, mode);
  if (mode === 'store') return { address: service.address, lng: service.lng, lat: service.lat };

  if (!address) throw invalid({ address: { problem: 'required' } });
  if (!coordinates) throw invalid({ coordinates: { problem: 'coordinatesInvalid' } });
  if (!covers(service, mode, coordinates)) throw invalid({ address: { problem: 'outOfRange' } });
  return { address, lng: coordinates[0], lat: coordinates[1] };
}

function deadlineOf({ service, standing }: Facts, form: NewReservation, now: number, replaced?: Hold): Date {
  const visit = visitOf(service, form.mode, form.coordinates);
  const latest = now + allowedMinutes(standing, now) * MINUTE;
  const usual = startRefusal(service.calendar, visit, form.from, now);
  // Whoever booked in time may still change the details, though not gain time by it.
  const kept = usual === 'tooSoon' ? replaced?.expiresAt : undefined;
  const refusal = kept ? startRefusal({ ...service.calendar, minNoticeMinutes: 0 }, visit, form.from, now) : usual;
  if (refusal) throw new Failure(refusal, refusal === 'offGrid' ? { from: { problem: refusal } } : {});
  return new Date(Math.min(latest, kept ?? latest));
}

/** Throws if the hold cannot be had. `replaced` is the running hold of this very start that the customer gave up for it. */
export function termsOf(facts: Facts, form: NewReservation, now: number, replaced?: Hold): Terms {
  if (facts.holds.filter((hold) => isRunning(hold, now)).length >= MAX_LIVE_HOLDS) throw new Failure('tooManyHolds');
  return { place: placeOfVisit(facts.service, form), deadline: deadlineOf(facts, form, now, replaced) };
}
