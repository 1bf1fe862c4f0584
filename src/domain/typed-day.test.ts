import { expect, test } from 'vitest';
import { typedDay } from './typed-day.ts';

const TUESDAY = '2027-02-09';

test.each([
  ['oggi', '2027-02-09'],
  [' DOMANI ', '2027-02-10'],
  ['dopodomani', '2027-02-11'],
  ['yesterday', '2027-02-08'],
  ['mercoledì', '2027-02-10'],
  ["lunedi'", '2027-02-15'],
  ['martedi', '2027-02-16'],
  ['9/2', '2027-02-09'],
  ['1.3', '2027-03-01'],
  ['20-12', '2026-12-20'],
  ['20/11', '2027-11-20'],
  ['29/2', undefined],
  ['29/2/28', '2028-02-29'],
  ['2027-03-01', '2027-03-01'],
  ['venerdì 5 marzo', '2027-03-05'],
  ['5mar', '2027-03-05'],
  ['5 Aug 2028', '2028-08-05'],
  ['5 ma', undefined],
  ['31/4', undefined],
  ['9', undefined],
  ['', undefined],
  ['Domenica Rossi', undefined],
  ['333 12', undefined],
  ['02 1234567', undefined],
])('on a Tuesday, "%s" is %s', (typed, day) => {
  expect(typedDay(typed, TUESDAY)).toBe(day);
});

test('in December, a day of January is next year', () => {
  expect(typedDay('7/1', '2027-12-28')).toBe('2028-01-07');
});
