import { type Contact, KnownClients, looksLikePhone } from './clients.ts';
import type { Coordinates } from './geo.ts';
import { type Repetition, seriesStarts } from './planning.ts';
import type { Mode } from './reservation.ts';
import { refuse, type Ruling } from './ruling.ts';
import { priceAt, type Prices } from './service.ts';
import { isOnGrid } from './time.ts';

// What the professional writes into their own agenda.

/** The start of one booking, or those of its series. */
export function startsOf(
  form: Repetition & { from: number; skip?: number[] },
): Ruling<number[], 'offGrid' | 'invalidInput'> {
  if (!isOnGrid(form.from)) return refuse('offGrid', { from: { problem: 'offGrid' } });
  const { sessions, skip = [] } = form;
  const starts = seriesStarts(form.from, form)
    .filter((from) => !skip.includes(from))
    .slice(0, sessions);
  if (sessions && starts.length < sessions)
    return refuse('invalidInput', { sessions: { problem: 'tooLarge', limit: starts.length } });
  if (starts.length === 0) return refuse('invalidInput', { weeks: { problem: 'tooFew', limit: skip.length + 1 } });
  return starts;
}

/** The professional too books a service only where it is offered. */
export function checkOffered({ modes }: { modes: Mode[] }, mode: Mode): Ruling<null, 'modeUnavailable'> {
  return modes.includes(mode) ? null : refuse('modeUnavailable', { mode: { problem: 'notOfferedThere' } });
}

export type TypedClient = Omit<Contact, 'email'>;

/** Who a booking says it is for, when it picks nobody from the list. */
export function typedClientOf(form: {
  clientName?: string | null;
  clientPhone?: string | null;
}): Ruling<TypedClient, 'invalidInput'> {
  const { clientName: name, clientPhone: phoneNumber = null } = form;
  if (!name) return refuse('invalidInput', { clientName: { problem: 'required' } });
  if (looksLikePhone(name)) return refuse('invalidInput', { clientName: { problem: 'nameIsPhone' } });
  return { name, phoneNumber };
}

/**
 * The id of the one who was typed, among those who may have that name, oldest first. Null: they are new. A record that
 * online bookings made may be a stranger's, who can read it: it is only ever picked from the list.
 */
export function knownAs(
  typed: TypedClient,
  candidates: (Contact & { _id: string; isPickedOnly: boolean })[],
  isNew?: boolean,
): Ruling<string | null, 'invalidInput'> {
  const [same, another] = new KnownClients(candidates)
    .sameAs({ ...typed, email: null }, { isNew })
    .filter(({ isPickedOnly }) => !isPickedOnly);
  if (another && !typed.phoneNumber) return refuse('invalidInput', { clientName: { problem: 'namesakes' } });
  return same?._id ?? null;
}

interface Amendment {
  clientId?: string | null;
  clientName?: string | null;
  price?: number;
  duration?: number;
  address?: string | null;
  coordinates?: Coordinates;
}

export const namesAClient = ({ clientId, clientName }: Amendment, current: string | null): boolean =>
  clientId ? clientId !== current : Boolean(clientName);

export interface AmendedTerms {
  price: number;
  duration: number;
  /** Missing if it stays. */
  place?: { address: string; coordinates: Coordinates | null };
}

/** What is not sent stays, except that another `service` brings its own price and length. */
export function amendedTerms(
  visit: { mode: Mode; price: number; duration: number; isSession: boolean },
  form: Amendment,
  { service, isAnothers }: { service?: Prices & { duration: number }; isAnothers: boolean },
): Ruling<AmendedTerms, 'paidByPackage'> {
  if (visit.isSession && form.price !== undefined) return refuse('paidByPackage');
  // A home visit's address is its client's, and does not pass to another.
  const changesPlace = visit.mode === 'home' && (form.address !== undefined || isAnothers);
  return {
    price: form.price ?? (service ? priceAt(service, visit.mode) : visit.price),
    duration: form.duration ?? service?.duration ?? visit.duration,
    ...(changesPlace && { place: { address: form.address ?? '', coordinates: form.coordinates ?? null } }),
  };
}
