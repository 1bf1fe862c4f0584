import { type } from 'arktype';
import { type Endpoints, PROFESSIONAL } from '#contract/endpoint.ts';
import { optionalLine, textField } from '#contract/fields.ts';
import { AgendaEntry } from '#contract/models/reservation.ts';
import { CALENDAR_FAULTS, readCalendarAddress } from '#domain/busy-calendars.ts';
import { TEXT_LIMIT } from '#domain/limits.ts';

const NewBusyCalendar = type({ url: textField(readCalendarAddress), 'name?': optionalLine(TEXT_LIMIT.name) });
export type NewBusyCalendar = typeof NewBusyCalendar.infer;

const BusyCalendar = type({
  _id: 'string',
  name: 'string | null',
  /** All that is ever shown of the address, which is a secret. */
  host: 'string',
  /** When the copy in use was read. */
  readAt: 'string',
  /** Why the latest reading failed, if it did. */
  fault: type.enumerated(...CALENDAR_FAULTS, null),
  /** The busy stretches that are not over. */
  busyCount: 'number',
  /** Events left out as copies of the professional's own appointments. */
  copyCount: 'number',
  /** Events left out because their dates make no sense. */
  unreadableCount: 'number',
});
export type BusyCalendar = typeof BusyCalendar.infer;

const READINGS_LIMIT = 30;

export const busyCalendarEndpoints = {
  'GET /busy-calendars': {
    summary: "The professional's other calendars, whose busy times close slots",
    access: PROFESSIONAL,
    response: BusyCalendar,
    list: true,
  },
  'POST /busy-calendars': {
    summary:
      'Subscribe to a public HTTPS or webcal iCalendar address, five at most. Answers once it has been read. The same address again is the same calendar',
    access: PROFESSIONAL,
    body: NewBusyCalendar,
    response: BusyCalendar,
    status: 201,
    rateLimit: READINGS_LIMIT,
  },
  'POST /busy-calendars/:id/refresh': {
    summary: 'Read a calendar again now. If that fails, the last copy stays and `fault` says why',
    access: PROFESSIONAL,
    response: BusyCalendar,
    rateLimit: READINGS_LIMIT,
  },
  'DELETE /busy-calendars/:id': { summary: 'Unsubscribe, which frees its busy times', access: PROFESSIONAL },
  'GET /clashes': {
    summary: 'The coming appointments that a busy time has since fallen on, soonest first',
    access: PROFESSIONAL,
    response: AgendaEntry,
    list: true,
  },
  'DELETE /clashes/:id': {
    summary: 'Keep the reservation with this id in spite of its clash, and stop listing it',
    access: PROFESSIONAL,
  },
} as const satisfies Endpoints;
