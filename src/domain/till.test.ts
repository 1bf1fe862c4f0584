import { expect, it } from 'vitest';
import { type BillStanding, owedOf, waivedAfter, waivedOnResale } from './till.ts';

// prettier-ignore
it.each<[string, BillStanding, paid: number, waived: number, change: number, isGivenBack: boolean, waived: number, owed: number]>([
  ['a part payment',                          'due',       0,    0,     2000,  false, 0,     4000],
  ['a voided payment is owed again',          'due',       4000, 2000,  -4000, false, 2000,  4000],
  ['money given back is a discount',          'due',       6000, 0,     -2000, true,  2000,  0],
  ['and leaves a debt as it was',             'due',       4000, 0,     -1000, true,  1000,  2000],
  ['until it is voided',                      'due',       3000, 1000,  1000,  true,  0,     2000],
  ['what was paid in excess is no discount',  'due',       7000, 0,     -1500, true,  500,   0],
  ['a deposit given back is to pay again',    'ahead',     2000, 0,     -2000, true,  0,     6000],
  ['a cancelled deposit is to give back',     'cancelled', 2000, 0,     -500,  true,  0,     -1500],
  ['no more is kept than is left',            'cancelled', 2000, -2000, -500,  true,  -1500, 0],
])('%s', (_, standing, paid, waived, change, isGivenBack, stays, owed) => {
  const bill = { standing, price: 6000, paid, waived };
  expect(waivedAfter(bill, change, isGivenBack)).toBe(stays);
  expect(owedOf({ ...bill, paid: paid + change, waived: stays })).toBe(owed);
});

// prettier-ignore
it.each<[string, paid: number, waived: number, price: number, isSameClient: boolean, owed: number]>([
  ['owes the rise after a small waiver',      5500, 500,  12_000, true,  6000],
  ['owes the rise after a discount',          5000, 1000, 9000,   true,  3000],
  ['loses its waiver to a lower price',       5500, 500,  5000,   true,  -500],
  ['stays free',                              0,    6000, 12_000, true,  0],
  ['is not free for another client',          0,    6000, 6000,   false, 6000],
])('a €60 visit that is changed %s', (_, paid, waived, price, isSameClient, owed) => {
  const before = { standing: 'due' as const, price: 6000, paid, waived };
  const after = { ...before, price };
  expect(owedOf({ ...after, waived: waivedOnResale(before, after, isSameClient) })).toBe(owed);
});
