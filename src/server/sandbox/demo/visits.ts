import { bookableStarts, directFit, type Visit as Wanted } from '#domain/availability.ts';
import { addDays } from '#domain/calendar.ts';
import { LATE_REFUND_PERCENT } from '#domain/cancellation.ts';
import { HOLD_MINUTES } from '#domain/limits.ts';
import { feeOf, percentOf, quoteOf, totalOf } from '#domain/money.ts';
import { feeShareOf } from '#domain/postings.ts';
import { TILL_METHODS } from '#domain/till.ts';
import { DAY, type Day, dayNumberAt, dayOf, HOUR, instantOf, MINUTE, singleDay } from '#domain/time.ts';
import { SHORT_CODE_ALPHABET, SHORT_CODE_LENGTH } from '#domain/visit-code.ts';
import { placeOf } from '#server/features/reservations/present.ts';
import { order, post, refund, sell, takeAtTill } from './books.ts';
import { nth } from './dice.ts';
import type { Person } from './people.ts';
import type { Professional, Service } from './professionals.ts';
import type { New, PaidVisit, World } from './world.ts';

export interface Slot {
  professional: Professional;
  service: Service;
  from: number;
  to: number;
}

/** A reservation paid through the marketplace. */
export interface Visit extends Slot, PaidVisit {
  customer: Person;
}

export function slotAt(professional: Professional, service: Service, from: number): Slot {
  return { professional, service, from, to: from + service.duration * MINUTE };
}

export const inShop = ({ coordinates }: Professional, { duration }: Service): Wanted => ({
  duration,
  place: coordinates,
});

/** A free slot on the day or, when that is closed or full, on the closest one farther from today. */
export function freeSlot(world: World, professional: Professional, day: Day, wanted?: Slot['service']): Slot {
  const service = wanted ?? world.dice.pick(professional.services);
  const starts = bookableStarts(
    professional.calendar,
    inShop(professional, service),
    singleDay(day),
    instantOf(day) - DAY,
  );
  if (starts.length > 0) return slotAt(professional, service, world.dice.pick(starts));
  return freeSlot(world, professional, addDays(day, day < dayOf(world.now) ? -1 : 1), wanted);
}

function clientId({ dice, rows }: World, professional: Professional, name: string, user?: Person['user']): string {
  const known = professional.clientIds.get(name);
  if (known) return known;
  const id = dice.id();
  professional.clientIds.set(name, id);
  rows.clients.push({ id, professionalId: professional.id, name, userId: user?.id, email: user?.email });
  return id;
}

type Booking = Pick<New<'reservations'>, 'origin'> & Partial<New<'reservations'>>;

export function reserve(world: World, slot: Slot, booking: Booking): New<'reservations'> {
  const { dice, now } = world;
  const { professional, service, from, to } = slot;
  const createdAt = new Date(Math.min(from - 2 * DAY, now) - dice.between(200, 7000) * MINUTE);
  const row: New<'reservations'> = {
    id: dice.id(),
    performedServiceId: dice.id(),
    professionalId: professional.id,
    serviceId: service.id,
    state: 'confirmed',
    startsAt: new Date(from),
    endsAt: new Date(to),
    mode: 'store',
    address: professional.address,
    lng: professional.row.lng,
    lat: professional.row.lat,
    serviceName: service.name,
    serviceDescription: service.description,
    confirmedAt: createdAt,
    createdAt,
    updatedAt: createdAt,
    ...booking,
  };
  professional.calendar.busy.push({ from, to, place: placeOf({ lng: row.lng ?? null, lat: row.lat ?? null }) });
  world.rows.reservations.push(row);
  return row;
}

export function bookDirectly(
  world: World,
  slot: Slot,
  clientName: string,
  more: Partial<New<'reservations'>> = {},
): void {
  const done = slot.to <= world.now && { state: 'performed' as const, performedAt: new Date(slot.to) };
  const client = clientId(world, slot.professional, clientName);
  const terms = quoteOf(slot.service.price, 0);
  const row = reserve(world, slot, {
    origin: 'direct',
    quote: JSON.stringify(terms),
    clientId: client,
    ...done,
    ...more,
  });
  if (row.state !== 'performed') return;
  const paidAt = new Date(slot.from);
  const sold = order(world, row, { clientId: client, clientName, terms, paidAt });
  takeAtTill(world, sold, {
    method: nth(TILL_METHODS, dayNumberAt(slot.from)),
    cameWithDone: true,
    amount: terms.price,
    paidAt,
  });
}

export const newVisitCodes = ({ dice }: World): { qrSecret: string; shortCode: string } => ({
  qrSecret: (dice.id() + dice.id()).slice(0, 32),
  shortCode: Array.from({ length: SHORT_CODE_LENGTH }, () => dice.pick(SHORT_CODE_ALPHABET.split(''))).join(''),
});

export function bookAndPay(world: World, slot: Slot, customer: Person): Visit {
  const { dice, now, rows } = world;
  const { professional, service, from } = slot;
  const { doesServiceAtHome, doesServiceInStore } = professional.row;
  const isInReach = directFit(professional.calendar, { ...service, place: customer.coordinates }, from) === 'free';
  const atHome = doesServiceAtHome && (!doesServiceInStore || (dice.percent(25) && isInReach));
  const [lng, lat] = customer.coordinates;
  const terms = quoteOf(service.price, service.commission);
  const client = clientId(world, professional, customer.name, customer.user);
  const row = reserve(world, slot, {
    origin: 'marketplace',
    buyerId: customer.user.id,
    clientId: client,
    ...(atHome && { mode: 'home', address: customer.address, lng, lat }),

    paymentStarted: true,
    ...newVisitCodes(world),
    // Or the first sweep would mail them all.
    remindedAt: from - DAY <= now ? new Date(from - DAY) : null,
  });
  const paidAt = new Date(row.createdAt.getTime() + 2 * MINUTE);
  row.confirmedAt = row.updatedAt = paidAt;

  const paymentIntentId = `pi_demo${row.id}`;
  const charge = { reservationId: row.id, amount: totalOf(terms) };
  const expiresAt = new Date(row.createdAt.getTime() + HOLD_MINUTES * MINUTE);
  rows.checkouts.push({
    ...charge,
    fee: feeOf(terms),
    sessionId: `cs_demo${row.id}`,
    status: 'paid',
    url: '',
    expiresAt,
  });
  const payment = { ...charge, paymentIntentId, paidAt };
  world.stripe.payments.push(payment);
  const sale = sell(world, row, { clientId: client, clientName: customer.name, terms, paidAt, paymentIntentId });
  const visit = { ...slot, customer, row, sale, payment, accountId: professional.accountId };
  world.visits.push(visit);
  return visit;
}

export function perform(visit: Visit): Visit {
  const { row, professional, to } = visit;
  row.state = 'performed';
  row.performedAt = row.updatedAt = new Date(to);
  professional.row.performedCount += 1;
  return visit;
}

export function miss(world: World, { row, sale, to }: Visit): void {
  row.state = 'noShow';
  row.noShowAt = row.updatedAt = new Date(to + HOUR);
  sale.payment.isForfeited = true;
  post(world, sale, to + HOUR);
}

const CANCELLATIONS = {
  inTime: { hoursBefore: 40, percentage: 100, cancellationBy: 'user', cancellationReason: 'upload' },
  late: { hoursBefore: 5, percentage: LATE_REFUND_PERCENT, cancellationBy: 'user', cancellationReason: 'bat' },
  byProfessional: {
    hoursBefore: 20,
    percentage: 100,
    cancellationBy: 'professional',
    cancellationReason: "Ho l'influenza e preferisco non contagiare nessuno. Mi dispiace!",
  },
} as const;

/** Cancels a past visit, with its refund already made. */
export function cancel(world: World, visit: Visit, kind: keyof typeof CANCELLATIONS): Visit {
  const { row, payment, sale } = visit;
  const { hoursBefore, percentage, ...cancellation } = CANCELLATIONS[kind];
  const at = new Date(visit.from - hoursBefore * HOUR);
  const amount = percentOf(payment.amount, percentage);

  const id = world.dice.id();
  const stripeRefundId = `re_demo${id}`;

  payment.refunds = [{ stripeRefundId, refundId: id, amount, refundedAt: at }];
  refund(world, sale, {
    id,
    reason: 'cancellation',
    percentage,
    amount,
    status: 'Succeeded',
    stripeRefundId,
    feeRefunded: feeShareOf(amount, sale.payment),
    paidByDispute: 0,
    createdAt: at,
  });
  Object.assign(row, {
    ...cancellation,
    state: 'cancelled',

    updatedAt: at,
  } satisfies Partial<New<'reservations'>>);
  return visit;
}
