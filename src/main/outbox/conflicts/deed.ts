import type { Deed } from '#contract/desktop/conflicts.ts';
import { intervalOf } from '#domain/planning.ts';
import { PAID_WITH } from '#domain/till.ts';
import { fullName } from '#domain/wording.ts';
import type { Shop } from '#main/desk/shop.ts';
import type { Entry } from '#main/outbox/entry.ts';
import { isBooking, myBill, myBookings, myFile, myNote, myPayment, myVisit, serviceIn, textOf } from './records.ts';

function amountOf(entry: Entry): number | undefined {
  const { route, body, seen } = entry.change;
  if (route === 'POST /bills/:id/waiver') return seen.owed;
  if (route === 'DELETE /till-payments/:id') return entry.edits.tillLines?.[0]?.amount;
  if (route === 'PUT /performed-services/:id') return myPayment(entry)?.amount;
  return typeof body.amount === 'number' ? body.amount : undefined;
}

function datesOf(entry: Entry): number | undefined {
  const { coveredIds } = entry.change.seen;
  if (entry.change.route === 'POST /reservations/:id/seriesCancellation') return (coveredIds?.length ?? 0) + 1;
  return isBooking(entry.change) ? myBookings(entry).length : undefined;
}

export function deedOf(shop: Shop | undefined, entry: Entry): Deed {
  const { route, body, madeAt, seen } = entry.change;
  const visit = myVisit(entry)?.reservation;
  const bill = myBill(entry);
  const named = route.includes(' /clients/:id') ? entry.change.id : textOf(body.clientId);
  const mine = myFile(entry)?.client;
  const known = shop?.clients.get(named ?? visit?.clientId ?? bill?.clientId ?? mine?._id ?? '')?.client;
  const client = known ?? mine;
  const period = visit ?? entry.edits.timeOff?.[0];
  const amount = amountOf(entry);
  const deed: Deed = {
    key: entry.key,
    route,
    madeAt,
    who: client?.name ?? (visit ? fullName(visit.buyer) : bill?.clientName),
    phone: client?.phoneNumber ?? visit?.buyer.phoneNumber ?? undefined,
    service: (shop && serviceIn(shop, body.serviceId)?.name) ?? visit?.materializedService.name ?? bill?.serviceName,
    ...(period && intervalOf(period)),
    dates: datesOf(entry),
    amount: amount && Math.abs(amount),
    paidWith: PAID_WITH.find((way) => way === (body.paidWith ?? body.method)),
    text: route.includes('visit-notes') ? (myNote(entry)?.text ?? seen.text) : textOf(body.note),
    reservationId: visit && shop?.visits.has(visit._id) ? visit._id : undefined,
    clientId: known?._id,
  };
  // The contract takes no key without a value.
  return Object.fromEntries(Object.entries(deed).filter(([, value]) => value !== undefined)) as Deed;
}
