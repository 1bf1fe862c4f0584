import { type } from 'arktype';
import { CUSTOMER, type Endpoints } from '#contract/endpoint.ts';
import { Day, Id, Mode, Month, Position } from '#contract/fields.ts';

const Wait = type({
  _id: 'string',
  professionalId: 'string',
  professional: { firstName: 'string', lastName: 'string' },
  serviceId: 'string',
  serviceName: 'string',
  mode: Mode,
  /** `yyyy-MM-dd` */
  day: 'string',
  /** From 1, among all who wait for this professional on this day. */
  position: 'number',
  /** The start that the customer was told of, while it is still free. */
  freedFrom: 'string | null',
});
export type Wait = typeof Wait.infer;

/** `coordinates` is the address of a home visit: with it, the professional's range and journeys are allowed for. */
const NewWait = type({ serviceId: Id, mode: Mode, day: Day, 'coordinates?': Position });
export type NewWait = typeof NewWait.infer;

export const waitingListEndpoints = {
  'GET /waiting-list': {
    summary: 'The days that the customer is waiting for, soonest first',
    access: CUSTOMER,
    response: Wait,
    list: true,
  },
  'GET /waiting-list/days': {
    summary: 'The days of a month, `MM-yyyy`, that can be waited for, as `yyyy-MM-dd`: open, and not too near or far',
    access: 'anyone',
    query: type({ serviceId: Id, month: Month }),
    response: type('string'),
    list: true,
  },
  'POST /waiting-list': {
    summary: 'Be told when a start that is not free now frees on a day. Asking again keeps the place in the line',
    access: CUSTOMER,
    body: NewWait,
    response: Wait,
    status: 201,
  },
  'DELETE /waiting-list/:id': {
    summary: 'Leave the line',
    access: CUSTOMER,
  },
} as const satisfies Endpoints;
