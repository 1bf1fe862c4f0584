import { type } from 'arktype';
import type { VisitNote } from '#contract/endpoints/client-records.ts';
import type { Service } from '#contract/models/professional.ts';
import type { Reservation } from '#contract/models/reservation.ts';
import type { Bill } from '#contract/models/till.ts';
import type { Mode } from '#domain/reservation.ts';
import { priceAt } from '#domain/service.ts';
import { MINUTE } from '#domain/time.ts';
import type { DeskChange, DeskRoute } from './changes.ts';

/** What the professional had before them as they made a change. If it no longer holds, the change is stale. */
export const Seen = type({
  'state?': 'string',
  'from?': 'string',
  'duration?': 'number',
  'clientId?': 'string | null',
  'serviceId?': 'string',
  'packageId?': 'string | null',
  'additionalInfo?': 'string | null',
  'price?': 'number',
  'paid?': 'number',
  'owed?': 'number',
  'coveredIds?': 'string[]',
  'text?': 'string',
});
export type Seen = typeof Seen.infer;

/** What a change is about, as it stands before the change. */
export interface Subject {
  reservation?: Reservation;
  /** Of a payment, a refund or a waiver. */
  bill?: Bill;
  /** Of a new booking. */
  service?: Pick<Service, 'price' | 'homePrice' | 'duration'>;
  /** The appointments that time off would cover, or the later ones of a series that would be cancelled. */
  coveredIds?: string[];
  note?: Pick<VisitNote, 'text'>;
}

type Request = Pick<DeskChange, 'route' | 'body'>;

const VISIT = ['state', 'from', 'clientId'] as const;
const MONEY = ['clientId', 'price', 'paid'] as const;

/** Clients and notes carry their own `expected`, a corrected payment has a new id, and a code speaks for itself. */
const RESTS_ON: Record<DeskRoute, readonly (keyof Seen)[]> = {
  'POST /reservations/direct': ['price', 'duration'],
  'PUT /reservations/:id/dates': [...VISIT, 'duration'],
  'PUT /reservations/:id/direct': ['state', 'clientId', 'serviceId', 'duration', 'price', 'additionalInfo'],
  'POST /reservations/:id/cancellation': [...VISIT, 'paid'],
  'POST /reservations/:id/seriesCancellation': [...VISIT, 'paid', 'coveredIds'],
  'POST /time-off': ['coveredIds'],
  'DELETE /time-off/:id': [],
  'PUT /performed-services/:id': [...VISIT, 'price', 'paid', 'packageId'],
  'POST /scans': [],
  'POST /reservations/:id/noShow': VISIT,
  'DELETE /reservations/:id/noShow': VISIT,
  'POST /reservations/:id/reopening': [...VISIT, 'paid'],
  'POST /reservations/:id/payments': MONEY,
  'POST /packages/:id/payments': MONEY,
  'POST /bills/:id/refunds': MONEY,
  'POST /bills/:id/waiver': [...MONEY, 'owed'],
  'DELETE /bills/:id/waiver': [...MONEY, 'owed'],
  'PUT /till-payments/:id': [],
  'DELETE /till-payments/:id': [],
  'POST /clients': [],
  'PUT /clients/:id': [],
  'POST /clients/:id/visit-notes': [],
  'PUT /visit-notes/:id': [],
  'DELETE /visit-notes/:id': ['text'],
};

function factsOf({ reservation, bill, service, coveredIds, note }: Subject, mode: unknown): Seen {
  return {
    ...(reservation && {
      state: reservation.state,
      from: reservation.from,
      duration: (Date.parse(reservation.to) - Date.parse(reservation.from)) / MINUTE,
      clientId: reservation.clientId,
      serviceId: reservation.serviceId,
      packageId: reservation.package?._id ?? null,
      additionalInfo: reservation.additionalInfo,
      price: reservation.total,
      paid: reservation.till?.paid ?? 0,
    }),
    ...(bill && { clientId: bill.clientId, price: bill.price, paid: bill.paid, owed: bill.owed }),
    // The route has checked its own body.
    ...(service && { price: priceAt(service, mode as Mode), duration: service.duration }),
    ...(coveredIds && { coveredIds }),
    ...(note && { text: note.text }),
  };
}

export const isScan = ({ route, body }: Request): boolean =>
  route === 'POST /scans' || (route === 'PUT /performed-services/:id' && Boolean(body.code));

export function seenIn(subject: Subject, { route, body }: Request): Seen {
  if (isScan({ route, body })) return {};
  const facts = factsOf(subject, body.mode);
  // A note that the change leaves alone is no reason to stop it.
  if (body.additionalInfo === undefined) delete facts.additionalInfo;
  return Object.fromEntries(RESTS_ON[route].flatMap((name) => (name in facts ? [[name, facts[name]]] : [])));
}

/** Covering fewer appointments than was seen harms nobody. */
export function staleIn(seen: Seen, now: Seen): (keyof Seen)[] {
  return (Object.keys(seen) as (keyof Seen)[]).filter((name) =>
    name === 'coveredIds' ? now.coveredIds?.some((id) => !seen.coveredIds?.includes(id)) : seen[name] !== now[name],
  );
}

/** Somebody else has done just that, so there is nothing to do and nothing to settle. Never so of money. */
export function isAlreadySo({ reservation }: Subject, { route, body, seen }: Request & { seen: Seen }): boolean {
  if (!reservation) return false;
  const { state, from, till } = reservation;
  switch (route) {
    case 'PUT /reservations/:id/dates':
      return state !== 'cancelled' && Date.parse(from) === Date.parse(String(body.from));
    case 'POST /reservations/:id/cancellation':
      return state === 'cancelled';
    case 'POST /reservations/:id/noShow':
      return state === 'noShow';
    case 'DELETE /reservations/:id/noShow':
    case 'POST /reservations/:id/reopening':
      return state === 'confirmed' && seen.state !== 'confirmed';
    case 'PUT /performed-services/:id': {
      const saysNothingOfMoney = body.paidWith === 'later' || (body.paidWith === undefined && (till?.owed ?? 0) <= 0);
      return state === 'performed' && seen.state !== undefined && seen.state !== 'performed' && saysNothingOfMoney;
    }
    default:
      return false;
  }
}
