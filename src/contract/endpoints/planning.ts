import { type } from 'arktype';
import { type Endpoints, PROFESSIONAL } from '#contract/endpoint.ts';
import {
  Day,
  field,
  Id,
  Instant,
  Mode,
  OptionalId,
  optionalLine,
  OptionalPhone,
  optionalText,
  Position,
  queryNumber,
  QueryPosition,
  requiredText,
  wholeNumber,
} from '#contract/fields.ts';
import { ClosurePlan } from '#contract/models/closure.ts';
import { AgendaEntry, Period, Reservation } from '#contract/models/reservation.ts';
import { DIRECT_FITS } from '#domain/availability.ts';
import { DURATION_MINUTES, TEXT_LIMIT } from '#domain/limits.ts';
import { checkPrice } from '#domain/money.ts';
import { SERIES_SESSIONS, SERIES_WEEKS } from '#domain/planning.ts';
import { WEEK_DAYS } from '#domain/schedule.ts';

const WeekDay = type.enumerated(...WEEK_DAYS);
const WeekDays = WeekDay.array().atMostLength(WEEK_DAYS.length);

const DirectBooking = type({
  serviceId: Id,
  from: Instant,
  mode: Mode,
  /**
   * Someone in the address book; or else `clientName`, who is added to it unless it has that name with that phone or,
   * when no phone is given, that name once.
   */
  'clientId?': OptionalId,
  'clientName?': optionalLine(TEXT_LIMIT.name),
  'clientPhone?': OptionalPhone,
  /** Adds `clientName` beside a namesake, although no phone tells them apart. */
  'isNewClient?': 'boolean',
  'address?': optionalLine(TEXT_LIMIT.address),
  'coordinates?': Position,
  'additionalInfo?': optionalText(TEXT_LIMIT.notes),
  /** A series: this many weeks at the same time on the clock. */
  'weeks?': wholeNumber(SERIES_WEEKS),
  /** A series of this many bookings, not counting `skip`. They must fit in `weeks`, or else in a year. */
  'sessions?': wholeNumber(SERIES_SESSIONS),
  /** The series also falls on these days of the week, besides that of `from`. */
  'weekDays?': WeekDays,
  /** Starts of the series to leave out, such as those that are taken. */
  'skip?': Instant.array().atMostLength(SERIES_WEEKS.max * WEEK_DAYS.length),
  /** Every booking is a session of this package, or nothing is saved. The client defaults to the package's. */
  'packageId?': OptionalId,
  /** Without `packageId`: the client's packages of this service cover the first dates, as far as they go. */
  'drawsOnPackages?': 'boolean',
});
export type DirectBooking = typeof DirectBooking.infer;

/** What is left out stays as it is, but another service brings its own price and length. */
const Amendment = DirectBooking.pick(
  'serviceId',
  'clientId',
  'clientName',
  'clientPhone',
  'isNewClient',
  'address',
  'coordinates',
  'additionalInfo',
)
  .partial()
  .merge({ 'price?': field(type('number'), checkPrice), 'duration?': wholeNumber(DURATION_MINUTES) });
export type Amendment = typeof Amendment.infer;

const Placing = type({
  from: Instant,
  duration: queryNumber(DURATION_MINUTES),
  mode: Mode,
  'near?': QueryPosition,
  'weeks?': queryNumber(SERIES_WEEKS),
  /** Dates are listed until this many are neither taken nor a day off. */
  'sessions?': queryNumber(SERIES_SESSIONS),
  'weekDays?': field(WeekDay.or(WeekDays), (typed) => ({ value: [typed].flat() })),
  /** A reservation that is being moved, whose own time counts as free. */
  'movingId?': Id,
});
export type Placing = typeof Placing.infer;

const Fit = type({
  from: 'string',
  fit: type.enumerated(...DIRECT_FITS),
  /** The name of the day's national holiday, whether or not the professional closes for it. */
  holiday: 'string | null',
  isTimeOff: 'boolean',
  /** It falls on a busy time of another calendar. */
  isBusyElsewhere: 'boolean',
  /** It would be over already. */
  isPast: 'boolean',
});
export type Fit = typeof Fit.infer;

const NewPeriod = type({ from: Instant, to: Instant, 'note?': optionalLine(TEXT_LIMIT.name) });
export type NewPeriod = typeof NewPeriod.infer;

/** `affected` are the reservations still to take place in it. They stay until the professional moves or cancels them. */
const TimeOff = Period.merge({ affected: AgendaEntry.array() });
export type TimeOff = typeof TimeOff.infer;

const Closure = NewPeriod.merge({
  /** With `propose`, those for whom three starts cannot be found are refunded. */
  decision: '"propose" | "refund"',
  /** For every customer who is told. */
  message: requiredText(TEXT_LIMIT.notes),
  /** Of the plan that was shown. */
  version: 'string <= 100',
});
export type Closure = typeof Closure.infer;

export const planningEndpoints = {
  'POST /reservations/direct': {
    summary:
      'Write in a booking, or a weekly series, paid at the venue. It may fall outside the hours; if any date overlaps, nothing is saved. Answers with the first',
    access: PROFESSIONAL,
    body: DirectBooking,
    response: Reservation,
    status: 201,
  },
  'GET /agenda/fit': {
    summary: 'How a direct booking, or each date of a series, would sit in the agenda',
    access: PROFESSIONAL,
    query: Placing,
    response: Fit,
    list: true,
  },
  'PUT /reservations/:id/direct': {
    summary: "Change one direct booking's client, service, length, price or notes. Its payments stay with it",
    access: PROFESSIONAL,
    body: Amendment,
    response: Reservation,
  },
  'POST /reservations/:id/reopening': {
    summary: 'Take back "done" or "no-show" from a direct booking',
    access: PROFESSIONAL,
    response: Reservation,
  },
  'GET /reservations/:id/series': {
    summary: 'The later bookings of its series that are still to be done, which would be cancelled with it',
    access: PROFESSIONAL,
    response: type({ _id: 'string', from: 'string' }),
    list: true,
  },
  'POST /reservations/:id/seriesCancellation': {
    summary: 'Cancel a direct booking and the later ones of its series',
    access: PROFESSIONAL,
    /** As in a single cancellation, and for this booking alone. */
    body: type({ 'usesSession?': 'boolean' }),
    response: Reservation,
  },

  'GET /time-off': { summary: 'Time off that is not over', access: PROFESSIONAL, response: TimeOff, list: true },
  'GET /time-off/affected': {
    summary: 'The reservations that time off would cover',
    access: PROFESSIONAL,
    query: NewPeriod.pick('from', 'to'),
    response: AgendaEntry,
    list: true,
  },
  'POST /time-off': {
    summary: 'Close the agenda for hours or weeks, earlier extra openings too. Reservations stay, and are listed',
    access: PROFESSIONAL,
    body: NewPeriod,
    response: TimeOff,
    status: 201,
  },
  'GET /time-off/plan': {
    summary: 'What closing this time would do to each booking in it: three new starts, or the refund',
    access: PROFESSIONAL,
    query: NewPeriod.pick('from', 'to'),
    response: ClosurePlan,
  },
  'POST /time-off/closure': {
    summary:
      'Close the agenda, and propose new times to or refund every paid visit in it, all or nothing. Refused if the plan has changed',
    access: PROFESSIONAL,
    body: Closure,
    response: ClosurePlan,
  },
  'DELETE /time-off/:id': { summary: 'Remove time off', access: PROFESSIONAL },

  'GET /extra-openings': {
    summary: 'Extra openings that are not over',
    access: PROFESSIONAL,
    response: Period,
    list: true,
  },
  'POST /extra-openings': {
    summary:
      'Open beyond the weekly hours or during time off, within one day or at the same times on each day up to `lastDay`. Answers with the first',
    access: PROFESSIONAL,
    body: NewPeriod.merge({ 'lastDay?': Day }),
    response: Period,
    status: 201,
  },
  'DELETE /extra-openings/:id': { summary: 'Remove an extra opening. Its reservations stay', access: PROFESSIONAL },
} as const satisfies Endpoints;
