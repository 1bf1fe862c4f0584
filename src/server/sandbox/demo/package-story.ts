import { directFit } from '#domain/availability.ts';
import { addDays } from '#domain/calendar.ts';
import { percentOf, quoteOf } from '#domain/money.ts';
import type { State } from '#domain/reservation.ts';
import type { TillMethod } from '#domain/till.ts';
import { dayOf, instantOf } from '#domain/time.ts';
import { takeAtTill } from './books.ts';
import { Dice, nth } from './dice.ts';
import type { Cast } from './login-stories.ts';
import { freeSlot, inShop, reserve, type Slot, slotAt } from './visits.ts';
import type { World } from './world.ts';

interface Cycle {
  clientName: string;
  sessions: number;
  method: TillMethod;
  paidPercent: number;
  hour: number;
  /** Of its sessions, from today. */
  days: number[];
  missedOn?: number;
}

/** One is under way and paid, and the other is nearly over and half paid. */
const CYCLES: Cycle[] = [
  {
    clientName: 'Renata Colombo',
    sessions: 10,
    method: 'pos',
    paidPercent: 100,
    hour: 12,
    days: [-14, -7, -1, 7, 14, 21],
  },
  {
    clientName: 'Fausto Brivio',
    sessions: 5,
    method: 'cash',
    paidPercent: 50,
    hour: 16,
    days: [-28, -21, -14, -7],
    missedOn: -14,
  },
];
const PRICE_PERCENT = 80;

function sellCycle(world: World, { professional }: Cast, cycle: Cycle): void {
  const { dice, rows, now } = world;
  const { clientName, sessions, method, paidPercent, hour, days, missedOn } = cycle;
  const service =
    professional.services.find(({ name }) => name.startsWith('Rieducazione')) ?? nth(professional.services, 0);
  const [id, clientId, professionalId] = [dice.id(), dice.id(), professional.id];
  rows.clients.push({ id: clientId, professionalId, name: clientName });

  function slotOn(offset: number): Slot {
    const day = addDays(dayOf(now), offset);
    const usual = instantOf(day, hour * 60);
    const isFree = directFit(professional.calendar, inShop(professional, service), usual) === 'free';
    return isFree ? slotAt(professional, service, usual) : freeSlot(world, professional, day, service);
  }
  const starts = days.map((offset) => {
    const slot = slotOn(offset);
    const past: State = offset === missedOn ? 'noShow' : 'performed';
    const state = offset < 0 ? past : 'confirmed';
    reserve(world, slot, {
      origin: 'direct',
      clientId,
      state,
      performedAt: state === 'performed' ? new Date(slot.to) : null,
      packageId: id,
      quote: JSON.stringify(quoteOf(0, 0)),
      ownQuote: JSON.stringify(quoteOf(service.price, 0)),
    });
    return slot.from;
  });

  const price = percentOf(service.price * sessions, PRICE_PERCENT);
  const paidAt = new Date(Math.min(...starts));
  const names = { clientId, clientName, serviceId: service.id, serviceName: service.name };
  const order = { id, professionalId, reservationId: null, ...names, ...quoteOf(price, 0), createdAt: paidAt };
  rows.orders.push(order);
  rows.packages.push({ id, sessions });
  takeAtTill(world, order, { method, amount: percentOf(price, paidPercent), paidAt });
}

/** It has dice of its own, and takes only what the other stories have left free. */
export function tellPackageStory(world: World, cast: Cast): void {
  const dice = new Dice('packages');
  for (const cycle of CYCLES) sellCycle({ ...world, dice }, cast, cycle);
}
