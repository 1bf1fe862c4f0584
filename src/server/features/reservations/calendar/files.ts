import ical, {
  ICalAttendeeStatus,
  type ICalCalendarData,
  ICalCalendarMethod,
  ICalEventClass,
  type ICalEventData,
  ICalEventStatus,
} from 'ical-generator';
import type { Locale } from '#domain/locale.ts';
import { type Message, msg } from '#domain/message.ts';
import type { Batches } from '#server/db/batches.ts';
import { translate } from '#server/i18n.ts';
import type { Settings } from '#server/settings.ts';
import type { Entry } from './entry.ts';

/** Mail programs offer to decline any invitation, and nothing here reads the reply. */
export const DECLINING: Message = msg("Rifiutare o eliminare l'evento nel calendario non annulla l'appuntamento.");

/** The library leaves the last line without the end that RFC 5545 gives to each. */
const write = (calendar: ICalCalendarData): string =>
  `${ical({ prodId: '//Premura//Premura//IT', ...calendar }).toString()}\r\n`;

function eventOf(settings: Settings, entry: Entry): ICalEventData {
  return {
    id: `${entry.id}@premura`,
    sequence: entry.sequence,
    status: entry.isCancelled ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
    stamp: new Date(entry.stamp),
    // In UTC: given a zone, the library shifts the times.
    start: new Date(entry.from),
    end: new Date(entry.to),
    summary: entry.summary,
    location: entry.place || null,
    organizer: { name: 'Premura', email: settings.mail.from },
    url: entry.link,
  };
}

const END = 'END:VCALENDAR\r\n';

/** A calendar to subscribe to. */
export async function* publication(settings: Settings, batches: Batches<Entry>): AsyncGenerator<string> {
  const unfinished = (entries: Entry[]): string => {
    const events = entries.map((entry) => eventOf(settings, entry));
    return write({ name: 'Premura', method: ICalCalendarMethod.PUBLISH, events }).slice(0, -END.length);
  };
  const start = unfinished([]);
  yield start;
  for await (const entries of batches) yield unfinished(entries).slice(start.length);
  yield END;
}

/** An iTIP message (RFC 5546): it is about one appointment, and adds, updates or removes its entry. */
export function invitation(
  settings: Settings,
  entry: Entry,
  { email, locale }: { email: string; locale: Locale },
): string {
  const event: ICalEventData = {
    ...eventOf(settings, entry),
    attendees: [{ email, status: ICalAttendeeStatus.ACCEPTED, rsvp: false }],
    // It may enter by itself a calendar that colleagues can read.
    class: ICalEventClass.PRIVATE,
    // Not every calendar shows the URL.
    description: [!entry.isCancelled && translate(DECLINING, locale), entry.link].filter(Boolean).join('\n') || null,
  };
  return write({ method: entry.isCancelled ? ICalCalendarMethod.CANCEL : ICalCalendarMethod.REQUEST, events: [event] });
}
