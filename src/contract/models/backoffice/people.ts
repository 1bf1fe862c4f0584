import { type } from 'arktype';
import { Order, Registration } from '#contract/models/register.ts';
import { CHECK_STATUSES } from '#domain/register/check.ts';

export const Admin = type({ _id: 'string', email: 'string', role: '"admin"', name: 'string' });
export type Admin = typeof Admin.infer;

export const AdminLogin = type({ token: 'string', user: Admin });
export type AdminLogin = typeof AdminLogin.infer;

/** A customer or a professional, by the id of their account. */
export const Party = type({ _id: 'string', name: 'string', email: 'string' });
export type Party = typeof Party.infer;

export const FoundAccount = Party.merge({
  role: '"user" | "professional"',
  status: '"active" | "suspended" | "deleted"',
  phoneNumber: 'string | null',
  createdAt: 'string',
});
export type FoundAccount = typeof FoundAccount.infer;

export const AccountRecord = FoundAccount.merge({
  emailConfirmed: 'boolean',
  hasSecondFactor: 'boolean',
  suspendedAt: 'string | null',
  professional: type({
    /** The id of the public profile. */
    _id: 'string',
    profession: 'string',
    category: 'string',
    isListed: 'boolean',
    paymentsEnabled: 'boolean',
    balance: { held: 'number', transferred: 'number', owed: 'number' },
  }).or('null'),
});
export type AccountRecord = typeof AccountRecord.infer;

export const SuspensionForecast = type({
  /** A customer's appointments stand, so these two are 0 for one. */
  visitsToCancel: 'number',
  amountToRefund: 'number',
  holdsToEnd: 'number',
  /** They stay. */
  directBookings: 'number',
});

const CheckStatus = type.enumerated(...CHECK_STATUSES);

export const RegistrationRecord = type({
  /** The id of the public profile. `GET /backoffice/accounts/{id}` takes it too. */
  _id: 'string',
  name: 'string',
  email: 'string',
  fiscalCode: 'string | null',
  city: 'string',
  category: 'string',
  profession: 'string',
  status: CheckStatus,
  order: Order.or('null'),
  area: 'string | null',
  number: 'string | null',
  /** Names these details. A decision hands it back. */
  version: 'string | null',
  submittedAt: 'string | null',
  listedUntil: 'string | null',
  isHidden: 'boolean',
  /** What was approved, also when the details have changed since. */
  approved: Registration.or('null'),
  approvedAt: 'string | null',
  message: 'string | null',
  /** Others who gave this order and number. */
  sameNumber: type({ _id: 'string', name: 'string', area: 'string', status: CheckStatus }).array(),
});
export type RegistrationRecord = typeof RegistrationRecord.infer;
