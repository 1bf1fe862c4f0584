import { TZDate } from '@date-fns/tz';

/** The day on which tests book, unless they say otherwise. */
export const TUESDAY = '2027-02-09';
export const WEDNESDAY = '2027-02-10';

/** A time in Rome as an ISO instant, worked out without the product's own code. */
export function at(time: string, day = TUESDAY) {
  const [year = 0, month = 0, date = 0, hours = 0, minutes = 0] = `${day}-${time}`.split(/[-:]/).map(Number);
  return new Date(new TZDate(year, month - 1, date, hours, minutes, 'Europe/Rome').getTime()).toISOString();
}

export const later = (instant: string, minutes: number) =>
  new Date(Date.parse(instant) + minutes * 60_000).toISOString();

export function everyQuarterHour(first: string, last: string) {
  const count = (Date.parse(last) - Date.parse(first)) / 900_000 + 1;
  return Array.from({ length: count }, (_, index) => later(first, 15 * index));
}

const ROME_TIME = new Intl.DateTimeFormat('it-IT', { timeStyle: 'short', timeZone: 'Europe/Rome' });
export const romeTime = (instant: string) => ROME_TIME.format(new Date(instant));
