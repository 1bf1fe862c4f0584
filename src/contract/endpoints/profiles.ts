import { type } from 'arktype';
import { CUSTOMER, type Endpoints, LOGGED_IN, PROFESSIONAL } from '#contract/endpoint.ts';
import {
  Address,
  Id,
  Language,
  Name,
  optionalLine,
  OptionalPhone,
  Position,
  textField,
  wholeNumber,
} from '#contract/fields.ts';
import { Account, CustomerData, ProfessionalData } from '#contract/models/account.ts';
import { Link, Picture } from '#contract/models/common.ts';
import { Order } from '#contract/models/register.ts';
import { Reservation } from '#contract/models/reservation.ts';
import { COOLDOWN_MINUTES, HOME_RANGE_KM, TEXT_LIMIT } from '#domain/limits.ts';
import { readText } from '#domain/readers.ts';
import { readOrderArea, readRegisterNumber } from '#domain/register/readers.ts';

/** The optional parts come from the chosen `Place`. */
export const Location = type({
  startinAddress: Address,
  coordinates: Position,
  'city?': optionalLine(TEXT_LIMIT.name),
  'placeId?': optionalLine(TEXT_LIMIT.notes),
  'approximate?': 'boolean',
});

/** Which of these are needed depends on `hasVatNumber`: `readTaxData` decides. */
export const TaxFields = type({
  'hasVatNumber?': 'boolean',
  'vatNumber?': 'string | null',
  'pec?': 'string | null',
  'SDI?': 'string | null',
  'fiscalCode?': 'string | null',
});

const Person = type({ 'firstName?': Name, 'lastName?': Name, 'phoneNumber?': OptionalPhone });

const SeenProfessional = ProfessionalData.pick('firstName', 'lastName', 'phoneNumber')
  .merge(ProfessionalData.pick('hasVatNumber', 'vatNumber', 'pec', 'SDI', 'fiscalCode'))
  .merge(ProfessionalData.pick('categoryId', 'profession', 'description', 'tagsIds', 'cooldownPeriod'))
  .merge(ProfessionalData.pick('startinAddress', 'doesServiceAtHome', 'doesServiceInStore', 'range'))
  .partial();

export const profileEndpoints = {
  'GET /userDatas/me': { summary: "The customer's own record", access: CUSTOMER, response: CustomerData },
  'PUT /userDatas/me': {
    summary: "Change fields of the customer's record, unless one no longer holds its `expected` value",
    access: CUSTOMER,
    body: Person.merge({
      'address?': optionalLine(TEXT_LIMIT.address),
      'favouriteProfessionalsIds?': Id.array().atMostLength(200),
      'expected?': CustomerData.pick(
        'firstName',
        'lastName',
        'phoneNumber',
        'address',
        'favouriteProfessionalsIds',
      ).partial(),
    }),
    response: CustomerData,
  },
  'GET /professionaldatas/me': {
    summary: "The professional's own record",
    access: PROFESSIONAL,
    response: ProfessionalData,
  },
  'PUT /professionaldatas/me': {
    summary:
      "Change fields of the professional's record, unless one no longer holds its `expected` value. A new category drops the old one's tags and commissions",
    access: PROFESSIONAL,
    body: Person.merge(Location.partial())
      .merge(TaxFields)
      .merge({
        'categoryId?': Id,
        'profession?': Name,
        'description?': textField((typed) => readText(typed, TEXT_LIMIT.description)),
        'tagsIds?': Id.array().atMostLength(30),
        'doesServiceAtHome?': 'boolean',
        'doesServiceInStore?': 'boolean',
        'range?': wholeNumber(HOME_RANGE_KM),
        'cooldownPeriod?': wholeNumber(COOLDOWN_MINUTES),
        'expected?': SeenProfessional,
      }),
    response: ProfessionalData,
  },
  'PUT /professionaldatas/me/registration': {
    summary:
      "Give the professional's order and register number, for the operator to check. Other details need a new check",
    access: PROFESSIONAL,
    body: type({ order: Order, area: textField(readOrderArea), number: textField(readRegisterNumber) }),
    response: ProfessionalData,
    rateLimit: 30,
  },
  'PUT /users/me': {
    summary: 'Change the language of mail, or the newsletter consent',
    access: LOGGED_IN,
    body: type({ 'locale?': Language, 'newsletterAccepted?': 'boolean' }),
    response: Account,
  },
  'GET /users/me/commitments': {
    summary: 'The paid appointments ahead and unsettled refunds that keep the account from being deleted',
    access: LOGGED_IN,
    response: Reservation,
    list: true,
  },
  'DELETE /users/me': { summary: 'Anonymise the account. Money records stay', access: LOGGED_IN },
  'GET /users/me/export': {
    summary: 'Everything stored about the account',
    access: LOGGED_IN,
    response: type({ exportedAt: 'string', '[string]': 'unknown' }),
    isStreamed: true,
    rateLimit: 10,
  },
  'POST /uploads': {
    summary: 'Set a picture of the account, replacing the one before',
    access: LOGGED_IN,
    upload: true,
    body: type({
      linkedEntity: { linkedEntityType: '"userProfilePic" | "professionalProfilePic" | "professionalMainPic"' },
    }),
    response: type({ _id: 'string', file: Picture }),
    status: 201,
    rateLimit: 60,
  },
  'DELETE /uploads/:id': { summary: 'Remove a picture of the account', access: LOGGED_IN },
  'GET /files/:id': { summary: 'A picture or certificate', access: 'anyone', raw: 'application/octet-stream' },
  'GET /files/:id/thumbnail': { summary: "A picture's thumbnail", access: 'anyone', raw: 'image/webp' },
  'POST /users/:userId/payments/activate': {
    summary: "A link to Stripe's onboarding, which comes back to `#/payments-return?status=enabled` or `incomplete`",
    access: PROFESSIONAL,
    response: Link,
  },
  'GET /users/:userId/connect/dashboard': {
    summary: "A link to Stripe's dashboard",
    access: PROFESSIONAL,
    response: Link,
  },
} as const satisfies Endpoints;
