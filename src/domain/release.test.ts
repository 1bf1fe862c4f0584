import { expect, it } from 'vitest';
import { type ReleaseFacts, releaseDate } from './release.ts';

const day = (date: string) => Date.parse(`2027-${date}T09:00Z`);
const iso = (date: string) => new Date(day(date)).toISOString();
const BOOKED: ReleaseFacts = {
  state: 'confirmed',
  from: iso('02-09'),
  noShowAt: null,
  paidAt: day('02-01'),
  hasOpenCase: false,
  hasOpenDispute: false,
};

// prettier-ignore
it.each<[string, Partial<ReleaseFacts>, now: string, at: string, waitsFor: string]>([
  ['never validated',              {},                                          '02-01', '02-16', 'visit'],
  ['on the seventh day',           {},                                          '02-16', '02-16', 'transfer'],
  ['validated',                    { state: 'performed' },                      '02-09', '02-09', 'transfer'],
  ['cancelled late',               { state: 'cancelled' },                      '02-08', '02-08', 'transfer'],
  ['a no-show marked at once',     { state: 'noShow', noShowAt: iso('02-09') }, '02-09', '02-16', 'noShow'],
  ['one marked on the sixth day',  { state: 'noShow', noShowAt: iso('02-15') }, '02-16', '02-18', 'noShow'],
  ['marked, then taken back',      { noShowAt: iso('02-15') },                  '02-16', '02-18', 'visit'],
  ['booked five months ahead',     { from: iso('07-01') },                      '02-01', '04-22', 'visit'],
  ['a case',                       { hasOpenCase: true },                       '02-20', '04-22', 'case'],
  ['a dispute on a visit done',    { state: 'performed', hasOpenDispute: true }, '02-20', '04-22', 'dispute'],
  ['a dispute on the 80th day',    { hasOpenDispute: true },                    '04-22', '04-22', 'transfer'],
])('%s', (_, facts, now, at, waitsFor) => {
  expect(releaseDate({ ...BOOKED, ...facts }, day(now))).toEqual({ at: day(at), waitsFor });
});
