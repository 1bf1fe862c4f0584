import { expect, it } from 'vitest';
import { ownCommissionOf, type ShopRefusal, shopRefusalOf, type ShopStanding } from './own-clients.ts';

it.each([
  [15, 3, 3],
  [2, 3, 2],
  [15, 0, 0],
  [15, null, 15],
])('a service at %i%% with an own-client rate of %s costs an own client %i%%', (service, own, applied) => {
  expect(ownCommissionOf(service, own)).toBe(applied);
});

const IN_GOOD_STANDING: ShopStanding = {
  isOffered: true,
  isOwn: true,
  isWithheld: false,
  hasMissed: false,
  hasConfirmedEmail: true,
  ahead: 2,
  inADay: 5,
};

it.each<[Partial<ShopStanding>, ShopRefusal | null]>([
  [{}, null],
  [{ isOffered: false }, 'payAtShopClosed'],
  [{ isOwn: false, hasConfirmedEmail: false }, 'payAtShopClosed'],
  [{ isWithheld: true, hasMissed: true }, 'payAtShopClosed'],
  [{ hasMissed: true, hasConfirmedEmail: false }, 'payAtShopLost'],
  [{ hasConfirmedEmail: false }, 'payAtShopUnconfirmed'],
  [{ ahead: 3 }, 'payAtShopLimit'],
  [{ inADay: 6 }, 'payAtShopLimit'],
])('paying at the shop with %o meets %s', (change, refusal) => {
  expect(shopRefusalOf({ ...IN_GOOD_STANDING, ...change })).toBe(refusal);
});
