import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { DAY, HOUR, MINUTE } from '#domain/time.ts';
import { useNow } from '#renderer/api/config.ts';
import { currentLocale } from '#renderer/api/stored.ts';
import { formatDate, formatTime, formatWhen } from '#renderer/ui/format.ts';
import { Pill } from '#renderer/ui/notice.tsx';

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

/** With the year, for lists that reach far back. */
export const formatStamp = (moment: string): string => `${formatDate(moment)}, ${formatTime(moment)}`;

export function Deadline({ at }: { at: string }): ReactNode {
  const now = useNow();
  const left = Date.parse(at) - now;
  const distance = formatDistance(at, now);
  return (
    <time dateTime={at} title={formatWhen(at)}>
      <Pill tone={left <= 0 ? 'danger' : left < DAY ? 'accent' : 'neutral'}>
        {left <= 0 ? t`Termine scaduto ${distance}` : t`Scade ${distance}`}
      </Pill>
    </time>
  );
}
