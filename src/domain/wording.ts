import type { I18n } from '@lingui/core';
import { msg } from './message.ts';
import { repeatedHourPass, TIME_ZONE, timeOf, wallMinutesOf } from './time.ts';

// How amounts and times read in screens, mail and notifications alike.

function perLocale<Format>(make: (locale: string) => Format): (locale: string) => Format {
  const made: Record<string, Format> = {};
  return (locale) => (made[locale] ??= make(locale));
}

const euros = perLocale(
  (locale) => new Intl.NumberFormat(locale, { style: 'currency', currency: 'EUR', useGrouping: 'always' }),
);
const longDay = perLocale(
  (locale) => new Intl.DateTimeFormat(locale, { weekday: 'long', day: 'numeric', month: 'long', timeZone: TIME_ZONE }),
);

export const formatEuros = (cents: number, locale: string): string => euros(locale).format(cents / 100);

/** "martedì 9 febbraio" */
export const formatLongDay = (instant: number, locale: string): string => longDay(locale).format(instant);

/** "10:30". The two passes of the hour that repeats in October are told apart. */
export function formatTime(instant: number, i18n: I18n): string {
  const time = timeOf(wallMinutesOf(instant));
  const pass = repeatedHourPass(instant);
  if (pass === null) return time;
  return i18n._(msg('{time} (ora {pass, select, first {legale} other {solare}})', { time, pass }));
}

/** "martedì 9 febbraio alle 10:30" */
export function formatWhen(instant: number, i18n: I18n): string {
  return i18n._(
    msg('{day} alle {time}', { day: formatLongDay(instant, i18n.locale), time: formatTime(instant, i18n) }),
  );
}

/** "45 min", "60 min", "1 h 30 min", "2 h" */
export function formatDuration(minutes: number): string {
  if (minutes <= 60) return `${minutes} min`;
  const hours = `${Math.floor(minutes / 60)} h`;
  return minutes % 60 === 0 ? hours : `${hours} ${minutes % 60} min`;
}

export const fullName = ({ firstName, lastName }: { firstName: string; lastName: string }): string =>
  `${firstName} ${lastName}`.trim();
