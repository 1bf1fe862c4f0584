import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { I18N } from '#server/i18n.ts';
import { dayOf, instantOf, isoOf } from './time.ts';
import { formatTime } from './wording.ts';

it.each([
  ['a winter morning', '2027-02-09', 9 * 60, '2027-02-09T08:00Z'],
  ['a summer morning', '2027-07-13', 9 * 60, '2027-07-13T07:00Z'],
  ['24:00', '2027-02-09', 24 * 60, '2027-02-09T23:00Z'],
  ['a time that is skipped, as 03:00', '2027-03-28', 150, '2027-03-28T01:00Z'],
  ['a time that repeats, as its first pass', '2027-10-31', 150, '2027-10-31T00:30Z'],
])('places %s', (_, day, minutes, instant) => {
  expect(instantOf(day, minutes)).toBe(Date.parse(instant));
});

it("turns the day at Rome's midnight", () => {
  expect(['2027-07-13T21:59Z', '2027-07-13T22:00Z'].map((instant) => dayOf(Date.parse(instant)))).toEqual([
    '2027-07-13',
    '2027-07-14',
  ]);
});

it('labels the two passes of the repeated hour apart', () => {
  const labels = ['00:30', '01:30', '02:30'].map((time) =>
    formatTime(Date.parse(`2027-10-31T${time}Z`), I18N['it-IT']),
  );
  expect(labels).toEqual(['02:30 (ora legale)', '02:30 (ora solare)', '03:30']);
});

it('writes any instant as a date does', async () => {
  const minutes = fc.integer({ min: -1e8, max: 5e9 }).map((minute) => minute * 60_000);
  const property = fc.property(fc.oneof(minutes, fc.integer({ min: 0, max: 4e12 })), (instant) => {
    expect(isoOf(instant)).toBe(new Date(instant).toISOString());
  });
  await fc.assert(property, { seed: 1, numRuns: 3000 });
});
