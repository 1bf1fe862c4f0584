import { expect, test } from 'vitest';
import { holidayDaysIn, holidaysIn } from './holidays.ts';

const yearOf = (year) => ({ firstDay: `${year}-01-01`, lastDay: `${year}-12-31` });

test('a year has the holidays that the law lists, and Easter Sunday', () => {
  expect(holidaysIn(yearOf(2027), 'it-IT').map(({ day, name }) => `${day} ${name}`)).toEqual([
    '2027-01-01 Capodanno',
    '2027-01-06 Epifania',
    '2027-03-28 Pasqua',
    '2027-03-29 Lunedì dell’Angelo',
    '2027-04-25 Anniversario della Liberazione',
    '2027-05-01 Festa del lavoro',
    '2027-06-02 Festa della Repubblica',
    '2027-08-15 Assunzione',
    '2027-10-04 San Francesco d’Assisi',
    '2027-11-01 Ognissanti',
    '2027-12-08 Immacolata Concezione',
    '2027-12-25 Natale',
    '2027-12-26 Santo Stefano',
  ]);
  expect(holidaysIn(yearOf(2027), 'en-US').at(-2)).toEqual({ day: '2027-12-25', name: 'Christmas Day' });
});

test('Saint Francis is a holiday from 2026', () => {
  expect(holidayDaysIn(yearOf(2025))).not.toContain('2025-10-04');
  expect(holidayDaysIn(yearOf(2026))).toContain('2026-10-04');
});

test.each([
  ['2024-03-31', '2024-04-01'],
  ['2026-04-05', '2026-04-06'],
  ['2028-04-16', '2028-04-17'],
  ['2035-03-25', '2035-03-26'],
  ['2038-04-25', '2038-04-26'],
])('Easter is on %s and its Monday on %s', (sunday, monday) => {
  expect(holidaysIn(yearOf(sunday.slice(0, 4)), 'it-IT')).toEqual(
    expect.arrayContaining([
      { day: sunday, name: 'Pasqua' },
      { day: monday, name: 'Lunedì dell’Angelo' },
    ]),
  );
});

test.each([
  ['2026-12-26', '2027-01-06', ['2026-12-26', '2027-01-01', '2027-01-06']],
  ['2027-03-29', '2027-04-25', ['2027-03-29', '2027-04-25']],
  ['2027-02-01', '2027-02-28', []],
  ['0001-12-25', '0001-12-25', ['0001-12-25']],
])('from %s to %s, ends included, they come in order', (firstDay, lastDay, days) => {
  expect(holidayDaysIn({ firstDay, lastDay })).toEqual(days);
});
