import { type } from 'arktype';
import type { Endpoints } from '#contract/endpoint.ts';
import { Id, Name, optionalLine, Paging, requiredText, wholeNumber } from '#contract/fields.ts';
import { CategoryRecord, CommissionRecord, CouponRecord, TagRecord } from '#contract/models/backoffice/catalogue.ts';
import { MAX_COMMISSION_PERCENT, TEXT_LIMIT } from '#domain/limits.ts';
import { Made, OptionalReason, Reason } from './changes.ts';

const Percent = wholeNumber({ min: 0, max: MAX_COMMISSION_PERCENT });
const OptionalName = optionalLine(TEXT_LIMIT.name);
const NewNames = OptionalReason.merge({ name: Name, 'english?': OptionalName });
const ChangedNames = OptionalReason.merge({ 'name?': Name, 'english?': Name });
const Switch = OptionalReason.merge({ isActive: 'boolean' });

export const adminCatalogueEndpoints = {
  'GET /backoffice/categories': {
    summary: 'The categories, disabled ones too',
    access: 'admin',
    query: Paging,
    response: CategoryRecord,
    list: true,
  },
  'POST /backoffice/categories': {
    summary: 'Add a category',
    access: 'admin',
    body: NewNames.merge({ 'icon?': Name }),
    response: Made,
    status: 201,
  },
  'PUT /backoffice/categories/:id': {
    summary: 'Rename a category, or change its icon',
    access: 'admin',
    body: ChangedNames.merge({ 'icon?': Name }),
  },
  'PUT /backoffice/categories/:id/active': { summary: 'Offer a category, or stop', access: 'admin', body: Switch },
  'PUT /backoffice/categories/:id/regulated': {
    summary: 'Say whether a category is a regulated health profession',
    access: 'admin',
    body: OptionalReason.merge({ isRegulated: 'boolean' }),
  },
  'GET /backoffice/tags': {
    summary: 'The tags of every category, or of one',
    access: 'admin',
    query: Paging.merge({ 'categoryId?': Id }),
    response: TagRecord,
    list: true,
  },
  'POST /backoffice/tags': {
    summary: 'Add a tag',
    access: 'admin',
    body: NewNames.merge({ categoryId: Id }),
    response: Made,
    status: 201,
  },
  'PUT /backoffice/tags/:id': { summary: 'Rename a tag', access: 'admin', body: ChangedNames },
  'PUT /backoffice/tags/:id/active': { summary: 'Offer a tag, or stop', access: 'admin', body: Switch },
  'GET /backoffice/commissions': {
    summary: 'The commissions, the default first',
    access: 'admin',
    query: Paging,
    response: CommissionRecord,
    list: true,
  },
  'POST /backoffice/commissions': {
    summary: 'Add a commission to a category',
    access: 'admin',
    body: OptionalReason.merge({ categoryId: Id, name: Name, percent: Percent }),
    response: Made,
    status: 201,
  },
  'PUT /backoffice/commissions/:id': {
    summary: 'Change a commission. Reservations keep the percentage at which they were made',
    access: 'admin',
    body: OptionalReason.merge({ 'name?': Name, 'percent?': Percent }),
  },
  'PUT /backoffice/commissions/:id/active': { summary: 'Offer a commission, or stop', access: 'admin', body: Switch },
  'GET /backoffice/own-commission': {
    summary: "The commission on a professional's own clients. Null until it is set: they pay their service's",
    access: 'admin',
    response: type({ percent: 'number | null' }),
  },
  'PUT /backoffice/own-commission': {
    summary: 'Set it, for new bookings. A service with a lower commission keeps that',
    access: 'admin',
    body: OptionalReason.merge({ percent: Percent }),
  },
  'GET /backoffice/coupons': {
    summary: "The coupons, or one customer's",
    access: 'admin',
    query: Paging.merge({ 'accountId?': Id }),
    response: CouponRecord,
    list: true,
  },
  'POST /backoffice/coupons': {
    summary: 'Give a customer, named by e-mail or id, a coupon for one booking',
    access: 'admin',
    body: Reason.merge({
      account: requiredText(TEXT_LIMIT.email),
      percent: wholeNumber({ min: 1, max: MAX_COMMISSION_PERCENT }),
      'code?': OptionalName,
    }),
    response: Made,
    status: 201,
  },
  'POST /backoffice/coupons/:id/removal': { summary: 'Take back an unused coupon', access: 'admin', body: Reason },
} as const satisfies Endpoints;
