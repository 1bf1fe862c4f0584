import { type } from 'arktype';
import { Language } from '#contract/fields.ts';
import { NOTIFICATION_EVENTS } from '#domain/notifications.ts';
import { Picture } from './common.ts';
import { PublicProfessional, Schedulation } from './professional.ts';
import { RegisterCheck } from './register.ts';

export const Login = type({
  token: 'string',
  user: { _id: 'string', email: 'string', role: '"user" | "professional"' },
  /** The language of the account's mail and card page. */
  'locale?': Language,
});
export type Login = typeof Login.infer;

export const Account = Login.get('user').merge({
  emailConfirmed: 'boolean',
  locale: Language,
  privacyPolicyAccepted: 'boolean',
  newsletterAccepted: 'boolean',
  termsAndConditionsAccepted: 'boolean',
  termsOfMembershipAccepted: 'boolean',
});
export type Account = typeof Account.infer;

export const EmailState = type({
  email: 'string',
  /** `disowned`: the mailbox's owner has said that the account is not theirs, and gets no mail. */
  status: '"confirmed" | "unconfirmed" | "disowned"',
  /** A new address that waits to be confirmed. */
  pendingEmail: 'string | null',
});
export type EmailState = typeof EmailState.infer;

/** What a reset takes besides its link. */
export const ResetProof = type('"nothing" | "phone" | "support"');
export type ResetProof = typeof ResetProof.infer;

export const OpenLogin = type({
  _id: 'string',
  device: 'string | null',
  createdAt: 'string',
  /** To within ten minutes. */
  lastUsedAt: 'string | null',
  isCurrent: 'boolean',
});
export type OpenLogin = typeof OpenLogin.infer;

export const SecondFactor = type({ isOn: 'boolean', recoveryCodesLeft: 'number' });
export type SecondFactor = typeof SecondFactor.infer;

export const CustomerData = type({
  _id: 'string',
  userId: 'string',
  role: '"user"',
  user: Account,
  firstName: 'string',
  lastName: 'string',
  phoneNumber: 'string | null',
  address: 'string | null',
  profilePicFileId: Picture.or('null'),
  favouriteProfessionalsIds: 'string[]',
  favouriteProfessionals: PublicProfessional.array(),
});
export type CustomerData = typeof CustomerData.infer;

/** The professional's own record: the exact address, tax data and payment state. */
export const ProfessionalData = PublicProfessional.merge({
  userId: 'string',
  role: '"professional"',
  user: Account.merge({ paymentsEnabled: 'boolean', paymentsStarted: 'boolean', lastConnectAccess: 'string | null' }),
  phoneNumber: 'string | null',
  hasVatNumber: 'boolean',
  vatNumber: 'string | null',
  pec: 'string | null',
  SDI: 'string | null',
  fiscalCode: 'string | null',
  cooldownPeriod: 'number',
  schedulation: Schedulation,
  /** Search needs hours, a service and payments. `profile` (a description and a tag) decides how easily they are found. */
  checklist: { profile: 'boolean', hours: 'boolean', service: 'boolean', payments: 'boolean' },
  /** Null: neither their category nor their title is a regulated health profession. */
  registerCheck: RegisterCheck.or('null'),
});
export type ProfessionalData = typeof ProfessionalData.infer;

/** Title and body never name the service. */
export const Notification = type({
  _id: 'string',
  /** Grows with each of one account's notifications. */
  sequence: 'number',
  event: type.enumerated(...NOTIFICATION_EVENTS),
  title: 'string',
  body: 'string',
  isRead: 'boolean',
  createdAt: 'string',
  data: {
    'reservation?': { _id: 'string', performedServiceId: 'string' },
    'case?': { _id: 'string' },
    /** For `slotFreed`: what to take to checkout. */
    'slot?': { professionalId: 'string', serviceId: 'string', mode: '"home" | "store"', from: 'string' },
  },
});
export type Notification = typeof Notification.infer;
