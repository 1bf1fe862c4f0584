import Holidays from 'date-holidays';
import { expect, test } from 'vitest';
import { LOCALES } from '#domain/locale.ts';
import { holidayDaysIn, holidaysIn } from './holidays.ts';

const italy = new Holidays('IT', { types: ['public'] });

test.each(LOCALES)('the holidays from 2020 to 2060 are those of date-holidays, in %s', (locale) => {
  for (let year = 2020; year <= 2060; year++) {
    const ours = holidaysIn({ firstDay: `${year}-01-01`, lastDay: `${year}-12-31` }, locale);
    expect(ours.map(({ day, name }) => `${day} ${name}`).toSorted()).toEqual(
      italy
        .getHolidays(year, locale.slice(0, 2))
        .map(({ date, name }) => `${date.slice(0, 10)} ${name}`)
        .toSorted(),
    );
  }
});

test.each([
  ['2026-12-26', '2027-01-06', ['2026-12-26', '2027-01-01', '2027-01-06']],
  ['2027-03-29', '2027-04-25', ['2027-03-29', '2027-04-25']],
  ['2027-02-01', '2027-02-28', []],
  ['0001-12-25', '0001-12-25', ['0001-12-25']],
])('from %s to %s, ends included, they come in order', (firstDay, lastDay, days) => {
  expect(holidayDaysIn({ firstDay, lastDay })).toEqual(days);
});
