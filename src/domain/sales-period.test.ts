import { expect, it } from 'vitest';
import { readPeriod } from './sales-period.ts';

it.each([
  [' 2027 ', { value: '2027' }],
  ['02/2027', { value: '2027-02' }],
  ['2027-01-15--2027-01-18', { value: '2027-01-15--2027-01-18' }],
  ['15/1/27 -- 18/1/27', { value: '2027-01-15--2027-01-18' }],
  ['2027-02-01--2027-02-28', { value: '2027-02' }],
  ['2027-01-01--2027-12-31', { value: '2027' }],
  ['2027-01-18--2027-01-15', { problem: 'endBeforeStart' }],
  ['2026-01-01--2027-12-31', { problem: 'rangeTooLong', limit: 367 }],
  ['2027-01-15--', { problem: 'dateInvalid' }],
  ['2027-01-15--2027-02-30', { problem: 'dateInvalid' }],
])('reads the period %j', (typed, reading) => {
  expect(readPeriod(typed)).toEqual(reading);
});
