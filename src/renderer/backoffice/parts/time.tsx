import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { DAY } from '#domain/time.ts';
import { useNow } from '#renderer/api/config.ts';
import { formatDistance } from '#renderer/ui/distance.ts';
import { formatDate, formatTime, formatWhen } from '#renderer/ui/format.ts';
import { Pill } from '#renderer/ui/notice.tsx';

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
