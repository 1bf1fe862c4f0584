import { type } from 'arktype';
import { type Endpoints, LOGGED_IN, PROFESSIONAL } from '#contract/endpoint.ts';
import {
  clearable,
  Email,
  field,
  Id,
  Language,
  Name,
  NewPassword,
  OptionalPhone,
  optionalText,
  textField,
  wholeNumber,
} from '#contract/fields.ts';
import { EmailState, Login, OpenLogin, ResetProof, SecondFactor } from '#contract/models/account.ts';
import { readCode } from '#domain/codes.ts';
import { COOLDOWN_MINUTES, HOME_RANGE_KM, TEXT_LIMIT } from '#domain/limits.ts';
import { Location, TaxFields } from './profiles.ts';

const Ticked = field(type('boolean'), (ticked) => (ticked ? { value: true } : { problem: 'requiredField' }));

const Registration = type({
  firstName: Name,
  lastName: Name,
  email: Email,
  password: NewPassword,
  repeatPassword: 'string',
  'phoneNumber?': OptionalPhone,
  privacyPolicyAccepted: Ticked,
  'newsletterAccepted?': 'boolean',
  'termsAndConditionsAccepted?': 'boolean',
});

const Code = textField(readCode);
const BothFactors = type({ password: 'string', code: Code });
const RecoveryCodes = type({ recoveryCodes: 'string[]' });

/** A mobile carrier puts thousands of people behind one address. */
const SHARED_ADDRESS_LIMIT = 200;

export const authEndpoints = {
  'POST /auth/register/user': {
    summary: 'Register a customer',
    access: 'anyone',
    body: Registration,
    response: Login.get('user'),
    status: 201,
    rateLimit: SHARED_ADDRESS_LIMIT,
  },
  'POST /auth/register/professional': {
    summary: 'Register a professional',
    access: 'anyone',
    body: Registration.merge(Location)
      .merge(TaxFields)
      .merge({
        termsAndConditionsAccepted: Ticked,
        termsOfMembershipAccepted: Ticked,
        profession: Name,
        categoryId: Id,
        'description?': optionalText(TEXT_LIMIT.description),
        'range?': wholeNumber(HOME_RANGE_KM),
        'doesServiceAtHome?': 'boolean',
        'doesServiceInStore?': 'boolean',
        'cooldownPeriod?': wholeNumber(COOLDOWN_MINUTES),
      }),
    response: Login.get('user'),
    status: 201,
    rateLimit: SHARED_ADDRESS_LIMIT,
  },
  'POST /auth/:role': {
    summary: "Log in for 30 days. After `secondFactorRequired`, ask again with `code`. `locale` becomes the account's",
    access: 'anyone',
    basic: true,
    params: type({ role: '"user" | "professional" | "admin"' }),
    body: type({ 'code?': clearable(readCode), 'locale?': Language }),
    response: Login,
  },
  'DELETE /auth/session': { summary: 'Log out: revokes this token', access: LOGGED_IN },
  'GET /users/me/logins': {
    summary: 'The open logins, this one first',
    access: LOGGED_IN,
    response: OpenLogin,
    list: true,
  },
  'DELETE /users/me/logins': { summary: 'Revoke every login but this one', access: LOGGED_IN },
  'DELETE /users/me/logins/:id': { summary: 'Revoke one login', access: LOGGED_IN },

  'PUT /users/me/password': {
    summary: 'Change the password and revoke every other token. With a token, send `oldPassword`',
    access: LOGGED_IN,
    basic: true,
    body: type({ 'oldPassword?': 'string', password: NewPassword, 'passwordConfirmation?': 'string' }),
    rateLimit: SHARED_ADDRESS_LIMIT,
  },
  'POST /password-resets': {
    summary: 'Mail a link to `#/password-reset/{token}`. The answer is the same for an unknown address',
    access: 'anyone',
    body: type({ email: Email }),
    rateLimit: SHARED_ADDRESS_LIMIT,
  },
  'POST /auth/password-resets/check': {
    summary: 'Whether a reset link still works, and what else the reset takes. It does not spend the link',
    access: 'anyone',
    body: type({ token: 'string' }),
    response: type({ needs: ResetProof }),
  },
  'PUT /password-resets': {
    summary: 'Set a new password with the token of a reset link, and revoke every login',
    access: 'anyone',
    body: type({
      token: 'string',
      password: NewPassword,
      'passwordConfirmation?': 'string',
      'phoneNumber?': OptionalPhone,
    }),
    response: Login.get('user'),
    rateLimit: SHARED_ADDRESS_LIMIT,
  },

  'GET /users/me/email': {
    summary: "The account's address, and whether it is confirmed",
    access: LOGGED_IN,
    response: EmailState,
  },
  'POST /users/me/email/change': {
    summary: 'Mail a code and a link to a new address, which takes over once it is confirmed',
    access: LOGGED_IN,
    body: type({ email: Email, password: 'string' }),
    response: EmailState,
    rateLimit: SHARED_ADDRESS_LIMIT,
  },
  'DELETE /users/me/email/change': { summary: 'Give up a change of address', access: LOGGED_IN, response: EmailState },
  'POST /users/me/email/confirmation': {
    summary: 'Mail a new code and link to the address that waits to be confirmed, if any',
    access: LOGGED_IN,
    response: EmailState,
  },
  'PUT /users/me/email/confirmation': {
    summary: 'Confirm an address with its mailed `code`, or the `token` of its link `#/confirm-email/{token}`',
    access: LOGGED_IN,
    body: type({ 'code?': Code, 'token?': 'string' }),
    response: EmailState,
  },
  'POST /email-disownments': {
    summary: 'Say that an account is not yours, with the token of a link `#/not-me/{token}`',
    access: 'anyone',
    body: type({ token: 'string' }),
  },

  'GET /users/me/second-factor': {
    summary: 'Whether logging in takes a code',
    access: PROFESSIONAL,
    response: SecondFactor,
  },
  'POST /users/me/second-factor': {
    summary: 'Make a key for an authenticator app. It is not in force until a code of it is sent',
    access: PROFESSIONAL,
    body: type({ password: 'string' }),
    response: type({ key: 'string', uri: 'string' }),
  },
  'PUT /users/me/second-factor': {
    summary: "Turn the second factor on with the app's code. The recovery codes are shown this once",
    access: PROFESSIONAL,
    body: type({ code: Code }),
    response: RecoveryCodes,
  },
  'POST /users/me/second-factor/recovery-codes': {
    summary: 'Replace the recovery codes',
    access: PROFESSIONAL,
    body: BothFactors,
    response: RecoveryCodes,
  },
  'POST /users/me/second-factor/removal': {
    summary: 'Turn the second factor off',
    access: PROFESSIONAL,
    body: BothFactors,
  },
} as const satisfies Endpoints;
