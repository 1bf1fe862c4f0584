import { i18n } from '@lingui/core';
import { dayFirst } from '#domain/calendar.ts';
import { dayOf, type Month, TIME_ZONE } from '#domain/time.ts';
import * as wording from '#domain/wording.ts';
import { currentLocale } from '#renderer/api/stored.ts';

/** An ISO instant, a day or a month (its UTC midnight is the same day in Rome), or milliseconds. */
type Moment = string | number;

const instant = (moment: Moment): number => new Date(moment).getTime();

export const dayOfMoment = (moment: Moment): string => dayOf(instant(moment));

/** Italian elides the article before uno, otto, undici and ottanta: "dell’8%". For numbers up to 100. */
export const startsWithVowel = (number: number): boolean => /^(1|11|8\d?)$/.test(String(number));

export const formatMoney = (cents: number): string => wording.formatEuros(cents, currentLocale());

export function formatNumber(value: number, maximumFractionDigits = 0, minimumFractionDigits = 0): string {
  return value.toLocaleString(currentLocale(), { maximumFractionDigits, minimumFractionDigits });
}

/** "10:30" */
export const formatTime = (moment: Moment): string => wording.formatTime(instant(moment), i18n);

/** "10:30 – 11:15" */
export const formatTimes = ({ from, to }: { from: Moment; to: Moment }): string =>
  `${formatTime(from)} – ${formatTime(to)}`;

/** "martedì 9 febbraio" */
export const formatDay = (moment: Moment): string => wording.formatLongDay(instant(moment), currentLocale());

/** "martedì 9 febbraio alle 10:30" */
export const formatWhen = (moment: Moment): string => wording.formatWhen(instant(moment), i18n);

/** "09/02/2027" */
export const formatDate = (moment: Moment): string => dayFirst(dayOfMoment(moment), '/');

/** Any other wording, in Rome's time. */
export function formatMoment(moment: Moment, options: Intl.DateTimeFormatOptions): string {
  return new Date(moment).toLocaleString(currentLocale(), { ...options, timeZone: TIME_ZONE });
}

/** "febbraio 2027" */
export const formatMonth = (month: Month): string => formatMoment(month, { month: 'long', year: 'numeric' });
