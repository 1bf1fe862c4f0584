import { type } from 'arktype';
import { type Endpoints, PROFESSIONAL } from '#contract/endpoint.ts';
import { field, Id, Mode, Name, requiredText, Time, wholeNumber } from '#contract/fields.ts';
import {
  Certification,
  Schedulation,
  Service,
  StartInterval,
  TravelMode,
  WeekDay,
} from '#contract/models/professional.ts';
import { Reservation } from '#contract/models/reservation.ts';
import { COOLDOWN_MINUTES, DURATION_MINUTES, HORIZON_DAYS, NOTICE_MINUTES, TEXT_LIMIT } from '#domain/limits.ts';
import { checkPrice } from '#domain/money.ts';
import { SHOP_FIRST } from '#domain/venue.ts';

const Described = type({ name: Name, description: requiredText(TEXT_LIMIT.description) });

const ServiceFields = Described.merge({
  price: field(type('number'), checkPrice),
  duration: wholeNumber(DURATION_MINUTES),
  commissionId: Id,
  'modes?': field(Mode.array().atMostLength(10), (modes) =>
    modes.length > 0 ? { value: SHOP_FIRST.filter((mode) => modes.includes(mode)) } : { problem: 'noMode' },
  ),
  'homePrice?': field<number | null, number | null>(type('number | null'), (cents) =>
    cents === null ? { value: null } : checkPrice(cents),
  ),
  'isHealthCare?': 'boolean',
  'isBookableOnline?': 'boolean',
});

/** `fitsSchedule` is false when no opening window is long enough for it. */
const SavedService = Service.merge({ fitsSchedule: 'boolean' });
const OfProfessional = type({ professionalId: Id });

export const practiceEndpoints = {
  'GET /services': {
    summary: "A professional's services. Those that are not bookable online are listed only with their owner's token",
    access: 'anyone',
    query: OfProfessional,
    response: Service,
    list: true,
  },
  'GET /services/:id': { summary: 'One service', access: 'anyone', response: Service },
  'POST /services': {
    summary:
      'Add a service. Unless told otherwise it is bookable online, in both `modes` at one price, and is health care if the category is regulated',
    access: PROFESSIONAL,
    body: ServiceFields,
    response: SavedService,
    status: 201,
  },
  'PUT /services/:id': {
    summary: 'Change a service, unless a field no longer holds its `expected` value. Reservations keep what was booked',
    access: PROFESSIONAL,
    body: ServiceFields.partial().merge({
      'expected?': Service.omit('_id', 'professionalId', 'commission').partial(),
    }),
    response: SavedService,
  },
  'DELETE /services/:id': { summary: 'Withdraw a service. Its reservations stay', access: PROFESSIONAL },

  'GET /certifications': {
    summary: "A professional's certifications",
    access: 'anyone',
    query: OfProfessional,
    response: Certification,
    list: true,
  },
  'POST /certifications': {
    summary: 'Add a certification with its PDF or picture',
    access: PROFESSIONAL,
    upload: true,
    body: Described,
    response: Certification,
    status: 201,
    rateLimit: 60,
  },
  'PUT /certifications/:id': {
    summary: 'Change a certification; the file is optional',
    access: PROFESSIONAL,
    upload: true,
    body: Described.partial().merge({ 'expected?': Certification.pick('name', 'description').partial() }),
    response: Certification,
    rateLimit: 60,
  },
  'DELETE /certifications/:id': { summary: 'Delete a certification', access: PROFESSIONAL },

  'GET /schedulations/:id': { summary: 'Weekly hours and booking rules', access: PROFESSIONAL, response: Schedulation },
  'PUT /schedulations/:id': {
    summary:
      'Change hours or booking rules, unless one no longer holds its `expected` value. `outsideHours` lists the reservations that no longer fit, which stay, and `tooLongServices` the services that fit no window',
    access: PROFESSIONAL,
    body: type({
      'days?': type({
        weekDays: WeekDay.array().atMostLength(7),
        morningFrom: Time,
        morningTo: Time,
        afternoonFrom: Time,
        afternoonTo: Time,
      })
        .array()
        .atMostLength(14),
      'cooldownPeriod?': wholeNumber(COOLDOWN_MINUTES),
      'startInterval?': StartInterval,
      'minNoticeMinutes?': wholeNumber(NOTICE_MINUTES),
      'horizonDays?': wholeNumber(HORIZON_DAYS),
      'closesOnHolidays?': 'boolean',
      'allowsSelfMove?': 'boolean',
      'travelMode?': TravelMode,
      'expected?': Schedulation.omit('_id').partial(),
    }),
    response: Schedulation.merge({ outsideHours: Reservation.array(), tooLongServices: Service.array() }),
  },
} as const satisfies Endpoints;
