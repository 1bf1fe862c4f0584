import { expect, it } from 'vitest';
import { daysShown } from './weeks.ts';

it.each([
  ['2027-02', undefined, '2027-02-01', '2027-02-28'],
  ['2027-02', '2027-02-14', '2027-02-01', '2027-02-28'],
  ['2027-02', '2027-02-15', '2027-02-15', '2027-03-14'],
  ['2027-02', '2027-02-28', '2027-02-22', '2027-03-21'],
  ['2026-12', '2026-12-30', '2026-12-28', '2027-01-24'],
  ['2027-01', '2026-12-30', '2027-01-01', '2027-01-31'],
])('shows %s, chosen from %s, as %s to %s', (month, min, firstDay, lastDay) => {
  expect(daysShown(month, min)).toEqual({ firstDay, lastDay });
});
