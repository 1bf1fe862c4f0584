import type { Generated } from 'kysely';
import type { CalendarFault } from '#domain/busy-calendars.ts';

export interface BusyCalendarTables {
  busyCalendars: {
    id: string;
    professionalId: string;
    /** A secret: whoever has it reads the whole calendar. */
    url: string;
    name: string | null;
    readAt: Date;
    triedAt: Date;
    /** Counts the readings begun, so that a slow one never overwrites a later one. */
    attempt: Generated<number>;
    fault: CalendarFault | null;
    failingSince: Date | null;
    isFaultTold: Generated<boolean>;
    copyCount: Generated<number>;
    unreadableCount: Generated<number>;
  };
  /** Those of one calendar neither touch nor overlap. */
  busyTimes: { calendarId: string; professionalId: string; startsAt: Date; endsAt: Date };
  /** An appointment that a busy time fell on while it started at `startsAt`, and that its professional has yet to look at. */
  clashes: { reservationId: string; professionalId: string; startsAt: Date };
}
