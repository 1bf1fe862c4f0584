import { expect, test } from 'vitest';
import type { Coordinates } from './geo.ts';
import { covers, modesOf, usualMode } from './venue.ts';

test.each([
  [true, true, 10, ['store', 'home'], 'store'],
  [true, true, 0, ['store'], 'store'],
  [true, false, 10, ['store'], 'store'],
  [false, true, 1, ['home'], 'home'],
  [false, true, 0, [], 'home'],
  [false, false, 10, [], 'home'],
])('shop %s, homes %s within %i km', (doesServiceInStore, doesServiceAtHome, range, modes, usual) => {
  const venue = { doesServiceInStore, doesServiceAtHome, range };
  expect([modesOf(venue), usualMode(venue)]).toEqual([modes, usual]);
});

const IN_MILANO = { doesServiceInStore: true, doesServiceAtHome: true, range: 15, lng: 9.19, lat: 45.4642 };
/** 14.9 km away. */
const MONZA: Coordinates = [9.2744, 45.5845];

test.each([
  ['a home within the range', {}, 'home', MONZA, true],
  ['a home beyond it', { range: 14 }, 'home', MONZA, false],
  ['a home that is not known yet', { range: 1 }, 'home', null, true],
  ['next door, with a range of 0', { range: 0 }, 'home', [9.19, 45.4642] as Coordinates, false],
  ['a home, for one who goes to none', { doesServiceAtHome: false }, 'home', MONZA, false],
  ['the shop, however far the customer lives', { range: 1 }, 'store', MONZA, true],
  ['a shop that has closed', { doesServiceInStore: false }, 'store', null, false],
] as const)('covering %s', (_, changes, mode, home, expected) => {
  expect(covers({ ...IN_MILANO, ...changes }, mode, home)).toBe(expected);
});
