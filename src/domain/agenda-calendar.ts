import type { Busy, Calendar } from './availability.ts';
import { cellOf, type Coordinates } from './geo.ts';
import { DURATION_MINUTES } from './limits.ts';
import { type SavedPeriod, standing } from './planning.ts';
import { type Day, type Interval, MINUTE } from './time.ts';
import { LONGEST_JOURNEY_MINUTES } from './travel.ts';

// How an agenda becomes a calendar, on the server and on a desktop.

/** The starts of the reservations that matter: one outside the time still reaches into it with its cooldown or journey. */
export function startsReaching({ from, to }: Interval): Interval {
  const reach = LONGEST_JOURNEY_MINUTES * MINUTE;
  return { from: from - reach - DURATION_MINUTES.max * MINUTE, to: to + reach };
}

/** Free times depend on journeys, and anybody may ask for them: so a calendar never holds the exact place of a home. */
export const busyPlace = (place: Coordinates | null, isShop: boolean): Busy['place'] =>
  place && !isShop ? cellOf(place) : place;

type Rules = Pick<
  Calendar,
  'days' | 'cooldownPeriod' | 'startInterval' | 'minNoticeMinutes' | 'horizonDays' | 'travelMode'
> & { closesOnHolidays: boolean };

interface Contents extends Pick<Calendar, 'busy' | 'busyElsewhere'> {
  holidays: () => Day[];
  timeOff: SavedPeriod[];
  extraOpenings: SavedPeriod[];
}

export function calendarWith(rules: Rules, contents: Contents): Calendar {
  const { days, cooldownPeriod, startInterval, minNoticeMinutes, horizonDays, travelMode } = rules;
  const { holidays, timeOff, extraOpenings, busyElsewhere, busy } = contents;
  return {
    days,
    cooldownPeriod,
    startInterval,
    minNoticeMinutes,
    horizonDays,
    travelMode,
    holidays: rules.closesOnHolidays ? holidays() : [],
    timeOff: standing(timeOff, extraOpenings),
    extraOpenings,
    busyElsewhere,
    busy,
  };
}
