import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import * as calendar from './calendar.ts';

const range = (firstDay: string, lastDay: string) => ({ firstDay, lastDay });

// Santiago's clocks skip midnight itself on 5 September 2027; Kiritimati is half a day ahead of Rome.
describe.each(['Europe/Rome', 'America/Los_Angeles', 'America/Santiago', 'Pacific/Kiritimati'])(
  'on a device in %s',
  (zone) => {
    beforeEach(() => void vi.stubEnv('TZ', zone));
    afterEach(() => vi.unstubAllEnvs());

    it('steps through two years a day at a time, as UTC does', () => {
      expect(new Intl.DateTimeFormat().resolvedOptions().timeZone).toBe(zone);
      const days = Array.from({ length: 731 }, (_, index) =>
        new Date(Date.UTC(2027, 0, index + 1)).toISOString().slice(0, 10),
      );
      expect(calendar.eachDay(range('2027-01-01', '2028-12-31'))).toEqual(days);
      expect(days.slice(0, -1).map((day) => calendar.addDays(day, 1))).toEqual(days.slice(1));
      expect(days.map((day) => [calendar.yearOf(day), calendar.monthOfDay(day), calendar.dayOfMonth(day)])).toEqual(
        days.map((day) => [Number(day.slice(0, 4)), day.slice(0, 7), Number(day.slice(8))]),
      );
    });

    it.each([
      ['2027-03-28', '2027-03-22', '2027-03-28'],
      ['2027-09-05', '2027-08-30', '2027-09-05'],
      ['2027-10-25', '2027-10-25', '2027-10-31'],
      ['2027-01-01', '2026-12-28', '2027-01-03'],
    ])('puts %s in the week from %s to %s', (day, monday, sunday) => {
      expect(calendar.weekOf(day)).toEqual(range(monday, sunday));
      expect(calendar.daysOfWeek(day).map(calendar.isWeekend)).toEqual([false, false, false, false, false, true, true]);
    });

    it('knows the months', () => {
      expect(calendar.daysOfMonth('2028-02')).toEqual(range('2028-02-01', '2028-02-29'));
      expect([calendar.addMonths('2027-12', 1), calendar.addMonths('2027-01', -1)]).toEqual(['2028-01', '2026-12']);
      expect(['2027-03-15', '2027-03-31'].map((day) => calendar.monthsBefore(day, 1))).toEqual([
        '2027-02-15',
        '2027-02-28',
      ]);
      expect(calendar.eachMonth(range('2027-11-30', '2028-01-01'))).toEqual(['2027-11', '2027-12', '2028-01']);
      expect(calendar.monthOf(Date.parse('2027-06-30T22:00Z'))).toBe('2027-07');
      expect([calendar.dayFirst('2027-02-09', '/'), calendar.dayFirst('2027-02', '-')]).toEqual([
        '09/02/2027',
        '02-2027',
      ]);
    });

    it.each([
      ['2027-10-25', '2027-10-24', { problem: 'endBeforeStart' }],
      ['2027-10-25', '2027-10-25', null],
      ['2027-10-26', '2027-11-01', null],
      ['2027-03-22', '2027-03-29', { problem: 'rangeTooLong', limit: 7 }],
    ])('takes %s to %s for at most a week: %o', (firstDay, lastDay, problem) => {
      expect(calendar.lastDayProblem(range(firstDay, lastDay), 7)).toEqual(problem);
    });
  },
);
