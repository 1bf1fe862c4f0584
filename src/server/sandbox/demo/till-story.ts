import { addDays } from '#domain/calendar.ts';
import { quoteOf } from '#domain/money.ts';
import type { TillMethod } from '#domain/till.ts';
import { dayOf, instantOf, MINUTE } from '#domain/time.ts';
import { order, takeAtTill } from './books.ts';
import type { Cast } from './login-stories.ts';
import { freeSlot, reserve } from './visits.ts';
import type { New, World } from './world.ts';

/** Invented. `atVisit` and `today` are what was paid then, as a method and a share of the price. */
const VISITS: { name: string; daysAgo: number; atVisit?: Share; today?: Share; isFree?: boolean }[] = [
  { name: 'Luisa Tosi', daysAgo: 17, today: ['transfer', 1] },
  { name: 'Gianna Pozzi', daysAgo: 15, isFree: true },
  { name: 'Ernesto Bellini', daysAgo: 11 },
  { name: 'Gianna Pozzi', daysAgo: 8, today: ['pos', 1] },
  { name: 'Luisa Tosi', daysAgo: 4, atVisit: ['cash', 0.5] },
];
type Share = [TillMethod, number];

const DEPOSIT = 2000;

/** Debts, a free visit, a deposit, and something in today's till whatever the hour. */
export function tellTillStory(world: World, { professional }: Cast): void {
  const { now, rows } = world;
  const today = dayOf(now);
  const earlierToday = (minutes: number): Date => new Date(Math.max(instantOf(today), now - minutes * MINUTE));

  for (const { name: clientName, daysAgo, atVisit, today: paidToday, isFree } of VISITS) {
    const slot = freeSlot(world, professional, addDays(today, -daysAgo));
    const [clientId = '', terms] = [professional.clientIds.get(clientName), quoteOf(slot.service.price, 0)];
    const row = reserve(world, slot, {
      origin: 'direct',
      clientId,
      state: 'performed',
      performedAt: new Date(slot.to),
    });
    const sold = order(world, row, { clientId, clientName, terms, paidAt: row.startsAt });
    const take = ([method, share]: Share, paidAt: Date): void =>
      takeAtTill(world, sold, { method, amount: Math.round(terms.price * share), paidAt, cameWithDone: !paidToday });
    if (atVisit) take(atVisit, row.startsAt);
    if (paidToday) take(paidToday, earlierToday(daysAgo * 7));
    if (isFree) sold.waived = terms.price;
  }

  const clientName = 'Ottavio Ferraris';
  const clientId = professional.clientIds.get(clientName);
  const isNext = (row: New<'reservations'>): boolean =>
    row.clientId === clientId && row.state === 'confirmed' && !row.packageId;
  const next = rows.reservations.find(isNext);
  if (!clientId || !next) return;
  const paidAt = earlierToday(20);
  const terms = quoteOf(professional.services.find(({ id }) => id === next.serviceId)?.price ?? DEPOSIT, 0);
  takeAtTill(world, order(world, next, { clientId, clientName, terms, paidAt }), {
    method: 'cash',
    amount: DEPOSIT,
    paidAt,
  });
}
