import { expect, it } from 'vitest';
import cases from '#tests/fixtures/slots.json' with { type: 'json' };
import { at, everyQuarterHour } from '#tests/support/times.ts';
import { bookableStarts, type Calendar } from './availability.ts';
import { scheduleProblems, WEEK_DAYS } from './schedule.ts';
import { DAY, MINUTE, singleDay } from './time.ts';

// The situations are those of Cal.com's test suite; the starts were derived for our rules.
it.each(cases)('$name', ({ day, hours, duration, cooldown, booked, runsOfStarts }) => {
  const [morningFrom = '', morningTo = '', afternoonFrom = '', afternoonTo = ''] = hours.flat();
  const calendar: Calendar = {
    days: [{ weekDays: [...WEEK_DAYS], morningFrom, morningTo, afternoonFrom, afternoonTo }],
    busy: (booked as [string, number][]).map(([time, minutes]) => {
      const from = Date.parse(at(time, day));
      return { from, to: from + minutes * MINUTE };
    }),
    cooldownPeriod: cooldown,
    minNoticeMinutes: 60,
    horizonDays: 180,
    travelMode: null,
    holidays: [],
    extraOpenings: [],
    timeOff: [],
  };

  const starts = bookableStarts(calendar, { duration }, singleDay(day), Date.parse(at('00:00', day)) - 3 * DAY);
  expect(scheduleProblems(calendar.days)).toEqual({});
  expect(starts.map((start) => new Date(start).toISOString())).toEqual(
    runsOfStarts.flatMap(([first = '', last = '']) => everyQuarterHour(first, last)),
  );
});
