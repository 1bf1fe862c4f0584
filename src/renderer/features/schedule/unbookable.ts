import { t } from '@lingui/core/macro';
import type { Service } from '#contract/models/professional.ts';
import { fitsSomeWindow, hasOpenHours, type ScheduleEntry } from '#domain/schedule.ts';
import { formatDuration } from '#domain/wording.ts';

/** What these hours leave unbookable, if anything. */
export function unbookable(days: ScheduleEntry[], own: Service[]): string | null {
  const services = own.filter(({ isBookableOnline }) => isBookableOnline);
  if (!hasOpenHours(days)) return t`Senza orari di apertura i clienti non possono trovarti né prenotare.`;
  const tooLong = services.filter(({ duration }) => !fitsSomeWindow(days, duration));
  if (tooLong.length === 0) return null;
  const shortest = formatDuration(Math.min(...tooLong.map(({ duration }) => duration)));
  const names = tooLong.map(({ name, duration }) => `${name} (${formatDuration(duration)})`).join(', ');
  return tooLong.length === services.length
    ? t`Con questi orari nessuno può prenotare: il tuo servizio più breve dura ${shortest} e nessuna fascia è così lunga.`
    : t`Con questi orari non si può prenotare: ${names}. Nessuna fascia è così lunga.`;
}
