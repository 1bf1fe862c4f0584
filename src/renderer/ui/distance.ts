import { t } from '@lingui/core/macro';
import { DAY, HOUR, MINUTE } from '#domain/time.ts';
import { currentLocale } from '#renderer/api/stored.ts';

/** "tra 5 ore", "3 giorni fa". Rounded towards now, so that a deadline never looks further than it is. */
export function formatDistance(moment: string, now: number): string {
  const distance = Date.parse(moment) - now;
  const size = Math.abs(distance);
  if (size < MINUTE) return t`adesso`;
  const [unit, length] =
    size < HOUR ? (['minute', MINUTE] as const) : size < 2 * DAY ? (['hour', HOUR] as const) : (['day', DAY] as const);
  return new Intl.RelativeTimeFormat(currentLocale())
    .format(Math.trunc(distance / length), unit)
    .replaceAll(' ', '\u00A0');
}
