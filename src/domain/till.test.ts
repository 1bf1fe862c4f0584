import { expect, it } from 'vitest';
import { type BillStanding, owedOf, waivedAfter } from './till.ts';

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
