import { type } from 'arktype';
import { DESK_ROUTES } from '#contract/desk/changes.ts';
import { Id, Mode } from '#contract/fields.ts';
import { TillPayment } from '#contract/models/till.ts';
import { STATES } from '#domain/reservation.ts';
import { PAID_WITH, TILL_METHODS } from '#domain/till.ts';
import type { Call } from './models.ts';

// Times are in milliseconds and money in cents. Main gives the facts, and the page finds the words.

/** What the professional did. */
const Deed = type({
  key: 'string',
  route: type.enumerated(...DESK_ROUTES),
  madeAt: 'number',
  /** The client's name. */
  'who?': 'string',
  'phone?': 'string',
  'service?': 'string',
  /** Of the visit or the time off, as the change left it. */
  'from?': 'number',
  'to?': 'number',
  /** The bookings of a series that it makes or cancels. */
  'dates?': 'number',
  /** Taken, given back or let go. Never negative. */
  'amount?': 'number',
  'paidWith?': type.enumerated(...PAID_WITH),
  /** Of a note, or of time off. */
  'text?': 'string',
  /** These two are there only if there is a page to open. */
  'reservationId?': 'string',
  'clientId?': 'string',
});
export type Deed = typeof Deed.infer;

/** A conflict, or a change that is held behind one, with the places that lack it meanwhile. */
const Unsettled = type({ deed: Deed, ids: 'string[]', agendaDays: 'string[]', tillDays: 'string[]' });
export type Unsettled = typeof Unsettled.infer;

/** One side of a conflict. Both sides name the same facts: those in which they differ. */
const Version = type({
  state: type.enumerated(...STATES),
  from: 'number',
  duration: 'number',
  client: 'string',
  service: 'string',
  isSession: 'boolean',
  price: 'number',
  payments: TillPayment.pick('method', 'amount', 'paidAt').array(),
  waived: 'number',
  laterDates: 'number',
  address: 'string',
  additionalInfo: 'string',
  name: 'string',
  phoneNumber: 'string',
  email: 'string',
  birthDate: 'string',
  fiscalCode: 'string',
  billingAddress: 'string',
  objectsToTs: 'boolean',
  notes: 'string',
  day: 'string',
  text: 'string',
}).partial();
export type Version = typeof Version.infer;

const Occupant = type({
  reservationId: 'string',
  who: 'string',
  service: 'string',
  from: 'number',
  to: 'number',
  /** `paying`: a customer is at the checkout. */
  kind: '"direct" | "online" | "paid" | "paying"',
});
export type Occupant = typeof Occupant.infer;

/** A wanted time that is not free. */
const Clash = type({
  from: 'number',
  to: 'number',
  inTheWay: Occupant.array(),
  freeTimes: 'number[]',
  /** The visit was marked done or missed, so it is only a matter of where to write it down. */
  'hasHappened?': 'boolean',
});
export type Clash = typeof Clash.infer;

/** What stands in the way now, which may no longer be what the server refused. */
const Cause = type.enumerated(
  'timeTaken',
  'coversBookings',
  'visitCancelled',
  'visitGone',
  'changed',
  'soAlready',
  'moneyChanged',
  'termsChanged',
  'serviceGone',
  'clientExists',
  'namesakes',
  'clientGone',
  'noteGone',
  'noSession',
  'scanRefused',
  'serverFault',
  'refused',
  'cleared',
);
export type Cause = typeof Cause.infer;

const Remedy = type.or(
  /** Books or moves to this start. A visit that was cancelled is written in anew. */
  { kind: '"place"', from: 'number.integer' },
  /** A new start for each date of a series that clashes, in order. Null leaves it out. */
  { kind: '"placeDates"', starts: '(number.integer | null)[] <= 400' },
  /** Mine, on top of what is there. `amount` is what it would take or give back. */
  { kind: '"apply"', 'amount?': 'number' },
  { kind: '"keepBothTexts"' },
  /** The price and length that the client was told. */
  { kind: '"keepTerms"' },
  { kind: '"samePerson"', clientId: Id, keeps: '"mine" | "theirs"' },
  { kind: '"useClient"', clientId: Id, name: 'string', phone: 'string | null' },
  /** The client or the note that is not there. */
  { kind: '"addAnew"' },
  { kind: '"useService"', serviceId: Id, name: 'string', mode: Mode, price: 'number' },
  { kind: '"usePackage"', packageId: Id, left: 'number' },
  { kind: '"withoutPackage"' },
  { kind: '"markDone"', paidWith: type.enumerated(...TILL_METHODS, 'later'), amount: 'number' },
  { kind: '"retry"' },
  { kind: '"discard"' },
);
export type Remedy = typeof Remedy.infer;

/** `shown` is the conflict's own: a choice made on what has changed since does nothing. */
const Choice = Remedy.and({ shown: 'string' });
export type Choice = typeof Choice.infer;

const Conflict = type({
  key: 'string',
  shown: 'string',
  deed: Deed,
  cause: Cause,
  /** In the words of whoever refused it. */
  reason: 'string',
  mine: Version,
  theirs: Version,
  clashes: Clash.array(),
  /** What waits behind it. `isLostWithIt` marks what is about something that only this change creates. */
  behind: type({ deed: Deed, isLostWithIt: 'boolean' }).array(),
  /** Each can work now. The last is always `discard`. */
  choices: Choice.array(),
  /** `place` also takes a start that is not among the choices, for a visit like this. */
  'placing?': { duration: 'number', mode: Mode, 'movingId?': 'string' },
  /** `useClient` also takes a client who is not among the choices. */
  takesAnyClient: 'boolean',
});
export type Conflict = typeof Conflict.infer;

/** Oldest first. `waiting` leaves out what is behind a conflict. */
const Unsent = type({ conflicts: Conflict.array(), waiting: Deed.array() });
export type Unsent = typeof Unsent.infer;

const Settled = type({
  outcome: '"settled"',
  /** How many of these changes are conflicts now. */
  conflicts: 'number',
})
  /** Nothing was done. `gone`: it was settled already. */
  .or({ outcome: '"gone" | "outdated"' });
export type Settled = typeof Settled.infer;

export const CONFLICT_CALLS = {
  conflicts: { output: Unsent },
  unsettled: { output: Unsettled.array() },
  settleConflict: { input: type({ key: 'string', choice: Choice }), output: Settled },
} as const satisfies Record<string, Call>;
