import { type } from 'arktype';
import { CUSTOMER, type Endpoints } from '#contract/endpoint.ts';
import {
  Day,
  field,
  Id,
  ID_PATTERN,
  numbersIn,
  OptionalId,
  Paging,
  QueryFlag,
  readCoordinates,
  textField,
} from '#contract/fields.ts';
import { Category, Commission, Coupon, Tag } from '#contract/models/catalogue.ts';
import { ProfessionalProfile, SearchResult } from '#contract/models/professional.ts';
import type { Coordinates } from '#domain/geo.ts';
import { SHOP_DISTANCE_KM } from '#domain/limits.ts';
import { isProblem } from '#domain/problems.ts';

/** `lng,lat` or `lng,lat,km` */
const Near = textField<{ centre: Coordinates; km: number }>((typed) => {
  const [lng = Number.NaN, lat = Number.NaN, km = SHOP_DISTANCE_KM.default, ...surplus] = numbersIn(typed);
  const centre = readCoordinates([lng, lat, ...surplus]);
  if (isProblem(centre)) return centre;
  if (!(km >= SHOP_DISTANCE_KM.min)) return { problem: 'tooSmall', limit: SHOP_DISTANCE_KM.min };
  if (km > SHOP_DISTANCE_KM.max) return { problem: 'tooLarge', limit: SHOP_DISTANCE_KM.max };
  return { value: { centre: centre.value, km } };
});

/** Repeated, or separated by commas. */
const IdList = field<string | string[], string[]>(type('string | string[]'), (typed) => {
  const value = [typed]
    .flat()
    .flatMap((part) => part.split(','))
    .map((id) => id.trim())
    .filter(Boolean);
  return value.every((id) => ID_PATTERN.test(id)) ? { value } : { problem: 'invalid' };
});

const Search = Paging.merge({
  'near?': Near,
  'categoryId?': OptionalId,
  'tagsIds?': IdList,
  'date?': Day,
  /** With `date`: instead of those who are free, those who work that day with no start left. They can be waited for. */
  'isFull?': QueryFlag,
});
export type Search = typeof Search.infer;

export const catalogueEndpoints = {
  'GET /categories': { summary: 'Active categories, by name', access: 'anyone', response: Category, list: true },
  'GET /categories/:id': {
    summary: 'One category. The id of 24 zeros carries the default commission',
    access: 'anyone',
    response: Category,
  },
  'GET /tags': {
    summary: 'Active tags, by name',
    access: 'anyone',
    query: type({ 'categoryId?': Id }),
    response: Tag,
    list: true,
  },
  'GET /commissions': {
    summary: "A category's commissions, or the default where it has none",
    access: 'anyone',
    query: type({ 'categoryId?': Id }),
    response: Commission,
    list: true,
  },
  'GET /coupons': {
    summary: "The customer's coupons. One with a `reservationId` is taken by that reservation",
    access: CUSTOMER,
    query: type({ 'isRedeem?': QueryFlag }),
    response: Coupon,
    list: true,
  },
  'GET /professional-datas': {
    summary: 'Professionals whose range covers the address, best rated first',
    access: 'anyone',
    query: Search,
    response: SearchResult,
    list: true,
  },
  'GET /professional-datas/shops': {
    summary: 'Shops within a distance of the address, best rated first',
    access: 'anyone',
    query: Search,
    response: SearchResult,
    list: true,
  },
  'GET /professional-datas/:id': { summary: 'A public profile', access: 'anyone', response: ProfessionalProfile },
} as const satisfies Endpoints;
