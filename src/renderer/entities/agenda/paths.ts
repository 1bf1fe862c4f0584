import { tz } from '@date-fns/tz';
import { differenceInWeeks } from 'date-fns/differenceInWeeks';
import type { Reservation } from '#contract/models/reservation.ts';
import * as pages from '#domain/pages.ts';
import { daysLater } from '#domain/planning.ts';
import { TIME_ZONE } from '#domain/time.ts';
import { formatDate } from '#renderer/ui/format.ts';
import { withQuery } from '#renderer/ui/paths.ts';

export const agendaPath = (from: string): string => withQuery(pages.agenda, { day: formatDate(from) });

export const proposalPath = (id: string): string => withQuery(pages.changeReservation(id), { propose: 1 });

/** The form for a client's next appointment: the same weekday, in the first week after it that is still ahead. */
export function rebookingPath({ _id, clientId, from }: Reservation, now: number, packageId?: string): string {
  const start = Date.parse(from);
  const weeks = Math.max(1, differenceInWeeks(now, start, { in: tz(TIME_ZONE) }) + 1);
  return withQuery(pages.agenda, {
    day: formatDate(daysLater(start, weeks * 7)),
    newFor: clientId ?? undefined,
    like: _id,
    package: packageId,
  });
}
