import { bookableStarts } from '#domain/availability.ts';
import { addDays, eachDay, weekOf } from '#domain/calendar.ts';
import type { NotificationEvent } from '#domain/notifications.ts';
import { boundsOf, DAY, dayOf, HOUR, instantOf, MINUTE, singleDay, wallMinutesOf } from '#domain/time.ts';
import type { NotificationFacts } from '#server/db/tables/messaging.ts';
import { nth } from './dice.ts';
import type { Person } from './people.ts';
import type { Professional } from './professionals.ts';
import { review } from './reviews.ts';
import {
  bookAndPay,
  bookDirectly,
  cancel,
  freeSlot,
  inShop,
  miss,
  perform,
  type Slot,
  slotAt,
  type Visit,
} from './visits.ts';
import type { World } from './world.ts';

/** The two demo logins and the people around them. */
export interface Cast {
  customer: Person;
  professional: Professional;
  /** The professional's other customers. */
  regulars: Person[];
  /** Professionals of other trades, whom the customer also sees. */
  others: Professional[];
}

const HISTORY_DAYS = 150;
const UNREAD_DAYS = 2;
const DIRECT_CLIENTS = ['Ernesto Bellini', 'Luisa Tosi', 'Gianna Pozzi'];

export function notify(
  world: World,
  to: 'customer' | 'professional',
  event: NotificationEvent,
  visit: Visit,
  at = visit.row.updatedAt,
  more: Partial<NotificationFacts> = {},
): void {
  const [reader, other] =
    to === 'customer' ? [visit.customer, visit.professional] : [visit.professional, visit.customer];
  const facts: NotificationFacts = {
    name: other.name,
    from: visit.row.startsAt.toISOString(),
    amount: to === 'customer' ? visit.payment.refunds?.[0]?.amount : undefined,
    ...more,
  };
  world.rows.notifications.push({
    id: world.dice.id(),
    userId: reader.user.id,
    event,
    reservationId: visit.row.id,
    facts: JSON.stringify(facts),
    isRead: at.getTime() < world.now - UNREAD_DAYS * DAY,
    createdAt: at,
  });
}

export function announce(world: World, visit: Visit): Visit {
  notify(world, 'customer', 'confirmationToUser', visit);
  notify(world, 'professional', 'confirmationToProfessional', visit);
  return visit;
}

/** Today is never empty, so its appointments ignore the opening hours. */
function today(world: World, { customer, professional, regulars }: Cast): void {
  const day = singleDay(dayOf(world.now));
  const slotAtHour = (hour: number): Slot =>
    slotAt(professional, nth(professional.services, hour), instantOf(day.firstDay, hour * 60));

  const hourAhead = Math.floor(wallMinutesOf(world.now) / 60) + 3;
  const own = announce(world, bookAndPay(world, slotAtHour(Math.min(22, Math.max(10, hourAhead))), customer));
  own.row.additionalInfo = 'Il fastidio è sul lato destro, soprattutto al mattino.';

  const allDay = { ...professional.calendar, extraOpenings: [boundsOf(day)] };
  for (const slot of [9, 11, 15, 17].map(slotAtHour)) {
    if (!bookableStarts(allDay, inShop(professional, slot.service), day, slot.from - DAY).includes(slot.from)) continue;
    const visit = bookAndPay(world, slot, world.dice.pick(regulars));
    if (slot.to <= world.now) perform(visit);
  }
}

/** The professional has answered a request to move with three times, on the next open days. */
function sendMoveOptions(world: World, visit: Visit): void {
  const { professional, service } = visit;
  const options: Date[] = [];
  for (let last = visit.from; options.length < 3; options.push(new Date(last))) {
    last = freeSlot(world, professional, addDays(dayOf(last), 1), service).from;
  }
  visit.row.moveState = 'offered';
  visit.row.movingOptions = JSON.stringify(options);
  visit.row.updatedAt = new Date(world.now - 2 * HOUR);
  notify(world, 'customer', 'moveOptions', visit);
}

function customerStory(world: World, { customer, professional, others }: Cast): void {
  const { dice, now, rows } = world;
  const visit = (whom: Professional, days: number): Visit =>
    bookAndPay(world, freeSlot(world, whom, addDays(dayOf(now), days)), customer);

  for (const days of [-126, -98, -70, -42]) review(world, perform(visit(professional, days)));
  for (const [at, days] of [-112, -56, -21].entries()) review(world, perform(visit(nth(others, at), days)));
  notify(world, 'customer', 'visitValidated', perform(visit(professional, -3)));

  notify(world, 'customer', 'cancellationToUser', cancel(world, visit(nth(others, 1), -84), 'byProfessional'));
  for (const cancelled of [
    cancel(world, visit(professional, -31), 'inTime'),
    cancel(world, visit(nth(others, 0), -12), 'late'),
  ]) {
    notify(world, 'professional', 'cancellationToProfessional', cancelled);
    notify(world, 'customer', 'refundSucceeded', cancelled);
  }

  const nextMonday = eachDay({ ...weekOf(dayOf(now)), firstDay: dayOf(now) }).length;
  const toMove = announce(world, visit(professional, nextMonday + 2));
  toMove.row.moveState = 'requested';
  toMove.row.updatedAt = new Date(now - 50 * MINUTE);
  notify(world, 'professional', 'moveRequest', toMove);
  announce(world, visit(nth(others, 0), nextMonday + 4));
  sendMoveOptions(world, announce(world, visit(nth(others, 1), nextMonday + 8)));

  customer.user.favouriteIds = [professional, ...others].map(({ id }) => id);
  rows.coupons.push({ id: dice.id(), userId: customer.user.id, code: 'PREMURA10', value: 10 });
}

function professionalStory(world: World, { professional, regulars }: Cast): void {
  const { dice, now } = world;
  const slot = (days: number): Slot => freeSlot(world, professional, addDays(dayOf(now), days));
  const visit = (days: number): Visit => bookAndPay(world, slot(days), dice.pick(regulars));

  for (const days of [-75, -44, -16]) cancel(world, visit(days), 'late');
  notify(world, 'professional', 'cancellationToProfessional', cancel(world, visit(-1), 'inTime'));
  miss(world, visit(-9));

  for (let days = -HISTORY_DAYS; days < 0; days++) {
    for (let count = dice.between(1, 2); count > 0; count--) {
      const done = perform(visit(days));
      if (!dice.percent(18)) continue;
      const { createdAt } = review(world, done);
      if (days > -14) notify(world, 'professional', 'reviewReceived', done, createdAt);
    }
  }
  for (let days = 1; days <= 14; days++) {
    const booked = visit(days);
    if (days % 3 === 0) notify(world, 'professional', 'confirmationToProfessional', booked);
    if (days < 8) visit(days);
  }
  for (const [at, days] of [-20, -13, -6, 2, 8].entries()) bookDirectly(world, slot(days), nth(DIRECT_CLIENTS, at));
}

export function tellLoginStories(world: World, cast: Cast): void {
  today(world, cast);
  customerStory(world, cast);
  professionalStory(world, cast);
  world.rows.notifications.sort((a, b) => a.createdAt.getTime() - b.createdAt.getTime());
}
