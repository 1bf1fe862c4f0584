import { busyPlace, calendarWith, startsReaching } from '#domain/agenda-calendar.ts';
import type { Busy, Calendar } from '#domain/availability.ts';
import { isInRange } from '#domain/calendar.ts';
import { intervalOf, withInstants } from '#domain/planning.ts';
import { takesUpTime } from '#domain/reservation.ts';
import { boundsOf, type DayRange, type Interval, overlaps } from '#domain/time.ts';
import type { Shop } from './shop.ts';
import { startingIn } from './visits.ts';

/** As the server loads it. A reservation that is being moved does not stand in its own way. */
export function calendarOf(shop: Shop, range: DayRange, movingId?: string): Calendar {
  const { frame, profile } = shop;
  const bounds = boundsOf(range);
  const touches = (time: Interval): boolean => overlaps(bounds, time);
  const busy = startingIn(shop, startsReaching(bounds))
    .filter(({ _id, state }) => takesUpTime(state) && _id !== movingId)
    .map(({ from, to, coordinates, mode }): Busy => ({
      ...intervalOf({ from, to }),
      place: busyPlace(coordinates, mode === 'store' && profile.doesServiceInStore),
    }));
  return calendarWith(frame.schedulation, {
    holidays: () => frame.holidays.map(({ day }) => day).filter((day) => isInRange(day, range)),
    timeOff: frame.timeOff.map(withInstants).filter(touches),
    extraOpenings: frame.extraOpenings.map(withInstants).filter(touches),
    busyElsewhere: (frame.busy ?? []).map(intervalOf).filter(touches),
    busy,
  });
}
