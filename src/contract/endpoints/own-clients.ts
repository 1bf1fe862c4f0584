import { type } from 'arktype';
import { type Endpoints, PROFESSIONAL } from '#contract/endpoint.ts';
import { optionalLine } from '#contract/fields.ts';
import { TEXT_LIMIT } from '#domain/limits.ts';
import { OWN_BY, SHOP_REFUSALS } from '#domain/own-clients.ts';

/** From the professional's own link. A wrong one is as none. */
export const LinkKey = optionalLine(TEXT_LIMIT.name);

const OwnLink = type({
  url: 'string',
  /** The own-client percentage. Null: own clients pay each service's. */
  commission: 'number | null',
  allowsPayAtShop: 'boolean',
  /** It can be booked, by card or to be paid at the shop. */
  isOpen: 'boolean',
});
export type OwnLink = typeof OwnLink.infer;

/** What being a professional's own client gives a customer. */
export const OwnTerms = type({
  /** A service's own commission applies when it is lower, or when this is null. A coupon above it is not valid. */
  commission: 'number | null',
  /** It opens the free times of a professional who takes no cards. Null if that is not needed. */
  linkKey: 'string | null',
  /** Null: they may pay at the shop. */
  shopRefusal: type.enumerated(...SHOP_REFUSALS, null),
});
export type OwnTerms = typeof OwnTerms.infer;

const ClientStanding = type({
  /** Null: the marketplace brought them. */
  ownBy: type.enumerated(...OWN_BY, null),
  /** `missed`: lost by a no-show. `off`: not an own client, or the professional offers it to nobody. */
  payAtShop: '"allowed" | "missed" | "withheld" | "off"',
});
export type ClientStanding = typeof ClientStanding.infer;

export const ownClientEndpoints = {
  'GET /own-link': {
    summary: "The professional's own link, whose key makes an own client of whoever first books through it",
    access: PROFESSIONAL,
    response: OwnLink,
  },
  'PUT /own-link': {
    summary: 'Let own clients book online and pay at the shop, or stop. Visits already booked stand',
    access: PROFESSIONAL,
    body: type({ allowsPayAtShop: 'boolean' }),
    response: OwnLink,
  },
  'GET /professional-datas/:id/invitation': {
    summary: "Whether this key is the professional's, and opens bookings to be paid at the shop",
    access: 'anyone',
    query: type({ linkKey: LinkKey }),
    response: type({ offersPayAtShop: 'boolean' }),
  },
  'GET /clients/:id/standing': {
    summary: 'How the account that books for a client stands. Null if nobody has booked online for them',
    access: PROFESSIONAL,
    response: type({ standing: ClientStanding.or('null') }),
  },
  'PUT /clients/:id/pay-at-shop': {
    summary: "Take paying at the shop away from a client's account, or give it back, also after a no-show",
    access: PROFESSIONAL,
    body: type({ isAllowed: 'boolean' }),
  },
} as const satisfies Endpoints;
