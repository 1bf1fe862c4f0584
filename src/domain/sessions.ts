import { nameKey } from './clients.ts';
import type { ReservationFacts } from './reservation.ts';
import { refuse, type Ruling } from './ruling.ts';
import { isPaidAtShop } from './till.ts';

// Which visits may be sessions of which package.

interface Sold {
  clientId: string;
  serviceId: string;
  bookable: number;
}

export interface WantedSessions {
  clientId: string | null;
  serviceId: string;
  count: number;
}

type NoRoom = 'packageMismatch' | 'packageExhausted';

const places = <Package>(sold: Package, length: number): Package[] => Array.from({ length }, () => sold);

/** The package, once for each session wanted: all, or none. */
export function placesIn<Package extends Sold>(
  sold: Package,
  { clientId, serviceId, count }: WantedSessions,
): Ruling<Package[], NoRoom> {
  if (sold.clientId !== clientId || sold.serviceId !== serviceId) return refuse('packageMismatch');
  return sold.bookable < count ? refuse('packageExhausted') : places(sold, count);
}

/** Its package, for each session of this service that a client has left to book, from the oldest package on. */
export const placesLeft = <Package extends Sold>(newestFirst: readonly Package[], serviceId: string): Package[] =>
  newestFirst.toReversed().flatMap((each) => (each.serviceId === serviceId ? places(each, each.bookable) : []));

export const mayBecomeSession = (visit: Pick<ReservationFacts, 'origin' | 'paysAtShop' | 'state'>): boolean =>
  isPaidAtShop(visit) && ['confirmed', 'performed', 'noShow'].includes(visit.state);

interface Named {
  clientId?: string | null;
  clientName?: string | null;
  clientPhone?: string | null;
  isNewClient?: boolean;
}

/** A booking on a package is for the package's client, unless it picks or adds another. */
export const mayBeForHolder = ({ clientId, isNewClient }: Named): boolean => !clientId && !isNewClient;

/** The holder's `phoneNumber` is the one that the professional typed. */
export function namesHolder(
  { clientName, clientPhone }: Named,
  holder: { name: string; phoneNumber: string | null },
): boolean {
  const hasOtherPhone = clientPhone && holder.phoneNumber && clientPhone !== holder.phoneNumber;
  return !clientName || (nameKey(holder.name) === nameKey(clientName) && !hasOtherPhone);
}
