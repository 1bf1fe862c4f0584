import type { CalendarFault, Occurrence } from '#domain/busy-calendars.ts';
import type { Interval } from '#domain/time.ts';

export interface CalendarCopy {
  occurrences: Occurrence[];
  /** How many events were left out because their dates make no sense. */
  unreadable: number;
}

/** No error crosses this boundary: the network's and the parser's quote the address and the events. */
export type CalendarReading = CalendarCopy | { fault: CalendarFault };

export type Download = (url: string) => Promise<{ text: string } | { fault: CalendarFault }>;

export interface CalendarGateway {
  /** The busy occurrences that touch `span`, cut to it. */
  read(url: string, span: Interval): Promise<CalendarReading>;
}
