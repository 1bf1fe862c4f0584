import { addDays, weekOf } from '#domain/calendar.ts';
import { type Day, dayOf, instantOf, type Interval } from '#domain/time.ts';
import { nth } from './dice.ts';
import type { Cast } from './login-stories.ts';
import { bookAndPay, bookDirectly, freeSlot, type Slot, slotAt } from './visits.ts';
import type { World } from './world.ts';

const SERIES_WEEKS = [-3, -2, -1, 0, 1, 2, 3, 4];

function addPeriod({ dice, rows }: World, { professional }: Cast, period: Interval, note: string, isOff = true): void {
  rows.periods.push({
    id: dice.id(),
    professionalId: professional.id,
    kind: isOff ? 'timeOff' : 'extraOpening',
    startsAt: new Date(period.from),
    endsAt: new Date(period.to),
    note,
  });
  if (isOff) professional.calendar.timeOff = [...professional.calendar.timeOff, period];
}

const hoursOf = (day: Day, from: number, to: number): Interval => ({
  from: instantOf(day, from * 60),
  to: instantOf(day, to * 60),
});

/**
 * The demo professional's own planning: journeys by car, a weekly client, time off and an extra opening. It leaves
 * today alone and comes before the other stories, whose appointments then keep clear of it.
 */
export function tellPlanningStory(world: World, cast: Cast): void {
  const { professional, regulars } = cast;
  professional.row.travelMode = professional.calendar.travelMode = 'car';
  const today = dayOf(world.now);
  const dayIn = (week: number, weekDay: number): Day => addDays(weekOf(today).firstDay, week * 7 + weekDay);
  const slotOn = (day: Day, hour: number): Slot =>
    slotAt(professional, nth(professional.services, 0), instantOf(day, hour * 60));

  const seriesId = world.dice.id();
  for (const day of SERIES_WEEKS.map((week) => dayIn(week, 1))) {
    if (day !== today) bookDirectly(world, slotOn(day, 17.5), 'Ottavio Ferraris', { seriesId });
  }
  bookDirectly(world, slotOn(dayIn(-1, 0), 15), 'Gianna Pozzi', { state: 'noShow', performedAt: null });

  // A morning in the shop, then out to somebody's home.
  for (const [week, day] of [dayIn(0, 3), dayIn(1, 3)].entries()) {
    const { address, coordinates: place } = nth(regulars, week);
    const [atShop, atHome] = [slotOn(day, 9), slotOn(day, 11.5)];
    if (day === today) continue;
    bookDirectly(world, atShop, 'Luisa Tosi');
    bookDirectly(world, atHome, 'Ernesto Bellini', { mode: 'home', address, lng: place[0], lat: place[1] });
  }

  addPeriod(world, cast, hoursOf(dayIn(1, 4), 14, 19), 'Corso di aggiornamento');
  addPeriod(world, cast, hoursOf(dayIn(1, 5), 14, 18), 'Sabato pomeriggio', false);
  // Booked before the holiday was decided, so it is listed as affected.
  bookAndPay(world, freeSlot(world, professional, dayIn(6, 2)), nth(regulars, 2));
  addPeriod(world, cast, { from: instantOf(dayIn(6, 0)), to: instantOf(dayIn(7, 0)) }, 'Ferie');
}
