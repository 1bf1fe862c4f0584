import { type } from 'arktype';

export const Package = type({
  /** Also its order's. */
  _id: 'string',
  clientId: 'string',
  clientName: 'string',
  serviceId: 'string',
  serviceName: 'string',
  soldAt: 'string',
  sessions: 'number',
  price: 'number',
  /** Given back unused, and the part of the price that went with them. */
  returnedSessions: 'number',
  returnedPrice: 'number',
  /** Done, missed or cancelled late by the client. */
  used: 'number',
  /** Neither used nor returned: `booked` are in the agenda, and `bookable` are not yet. */
  remaining: 'number',
  booked: 'number',
  bookable: 'number',
  /** Less what was given back. */
  paid: 'number',
  /** The part of the price that the professional let go. */
  waived: 'number',
  owed: 'number',
  /** It is nearly or just used up, and the client has no later one of its service. */
  isEnding: 'boolean',
});
export type Package = typeof Package.infer;

/** All that a customer learns of packages before booking: their own sessions of a service, or a relative's. */
export const SessionsLeft = type({ serviceId: 'string', relativeId: 'string | null', bookable: 'number' });
export type SessionsLeft = typeof SessionsLeft.infer;
