import type { Coordinates } from '#domain/geo.ts';
import { describe, expect, it } from 'vitest';
import type { Agenda, AgendaEntry } from '#contract/models/reservation.ts';
import { daysOfWeek } from '#domain/calendar.ts';
import { at, romeTime, TUESDAY } from '#tests/support/times.ts';
import { firstFreeStart, planDay } from './day-plan.ts';
import { spanOf, timeAxis } from './time-axis.ts';

const SHOP: Coordinates = [9.19, 45.4642];
const MONZA = [9.2744, 45.5845];

const entry = (from: string, to: string, more = {}) =>
  ({ _id: from, state: 'confirmed', from: at(from), to: at(to), coordinates: SHOP, ...more }) as AgendaEntry;

function agendaWith(entries: AgendaEntry[], rules = {}) {
  const days = [
    { weekDays: ['tue'], morningFrom: '09:00', morningTo: '13:00', afternoonFrom: '14:00', afternoonTo: '14:00' },
  ];
  const schedulation = { days, cooldownPeriod: 30, travelMode: null, ...rules };
  return { entries, schedulation, timeOff: [], extraOpenings: [], holidays: [] } as unknown as Agenda;
}

const clock = (instant: number) => romeTime(new Date(instant).toISOString());
const times = (spans: { from: number; to: number }[]) => spans.map(({ from, to }) => `${clock(from)}-${clock(to)}`);

describe('a day of the grid', () => {
  it('puts a cooldown after each live reservation, cut short by the next', () => {
    const entries = [entry('09:00', '10:00'), entry('10:15', '11:00'), entry('12:00', '13:00', { state: 'cancelled' })];
    expect(times(planDay(agendaWith(entries), TUESDAY).cooldowns)).toEqual(['10:00-10:15', '11:00-11:30']);
  });

  it('shows when to leave, and when there is not time enough', () => {
    const entries = [entry('09:00', '10:00'), entry('11:00', '12:00', { coordinates: MONZA }), entry('12:15', '13:00')];
    const { journeys, cooldowns } = planDay(agendaWith(entries, { travelMode: 'car' }), TUESDAY);
    expect(times(journeys)).toEqual(['10:19-11:00', '12:00-12:15']);
    expect(journeys).toMatchObject([
      { minutes: 41, isTight: false },
      { minutes: 41, isTight: true },
    ]);
    expect(times(cooldowns)).toEqual(['10:00-10:19', '13:00-13:30']);
  });

  it('sets cancelled reservations beside the one that took their place', () => {
    const cancelled = { state: 'cancelled' };
    const entries = [entry('09:00', '10:00', cancelled), entry('09:15', '10:15', cancelled), entry('09:30', '10:30')];
    const { entries: placed } = planDay(agendaWith([...entries, entry('11:00', '12:00', cancelled)]), TUESDAY);
    const percents = placed.map(({ left, width }) => [left, left + width].map((edge) => Math.round(edge * 100)));
    expect(percents).toEqual([
      [72, 86],
      [86, 100],
      [0, 72],
      [0, 100],
    ]);
  });

  it('leaves room beside a no-show for a walk-in, and no cooldown after it', () => {
    const missed = entry('09:00', '10:00', { state: 'noShow' });
    const spans = (entries: AgendaEntry[]) =>
      planDay(agendaWith(entries), TUESDAY).entries.map(({ left, width }) => [left, left + width]);
    expect(spans([missed])).toEqual([[0.25, 1]]);
    expect(spans([missed, entry('09:15', '10:15')])).toEqual([
      [0.5, 1],
      [0, 0.5],
    ]);
    expect(planDay(agendaWith([missed]), TUESDAY).cooldowns).toEqual([]);
    expect(clock(firstFreeStart(agendaWith([missed]), TUESDAY, Date.parse(at('09:10'))))).toBe('09:15');
  });

  it('draws an opening inside time off as open, but for what was closed again', () => {
    const period = (_id: string, from: string, to: string) => ({ _id, from: at(from), to: at(to), note: null });
    const timeOff = [period('1', '08:00', '20:00'), period('3', '16:00', '17:00')];
    const plan = planDay({ ...agendaWith([]), timeOff, extraOpenings: [period('2', '15:00', '18:00')] }, TUESDAY);
    expect(times(plan.open)).toEqual(['15:00-16:00', '17:00-18:00']);
    expect(times(plan.extraOpenings)).toEqual(times(plan.open));
    expect(times(plan.timeOff)).toEqual(['08:00-15:00', '18:00-20:00', '16:00-17:00']);
  });

  it('suggests the first gap that is not past', () => {
    const agenda = agendaWith([entry('09:15', '10:00')]);
    expect(clock(firstFreeStart(agenda, TUESDAY, Date.parse(at('07:00'))))).toBe('10:30');
    expect(clock(firstFreeStart(agenda, TUESDAY, Date.parse(at('15:05'))))).toBe('15:15');
  });

  it('suggests only what the form would call free: clear of the cooldown and of the journey, on both sides', () => {
    const suggested = (entries: AgendaEntry[], rules = {}) =>
      clock(firstFreeStart(agendaWith(entries, rules), TUESDAY, Date.parse(at('07:00')), SHOP));
    expect(suggested([entry('10:15', '11:00')])).toBe('11:30');
    expect(suggested([entry('10:00', '12:30')])).toBe('09:00');
    expect(suggested([entry('09:00', '10:00', { coordinates: MONZA })], { travelMode: 'car' })).toBe('10:45');
  });
});

describe('the rows on the days when the clocks change', () => {
  it('give October both passes of the repeated hour, and keep the week level', () => {
    const axis = timeAxis(daysOfWeek('2027-10-31'));
    const rows = ['00:30', '01:30'].map((utc) => axis.rowOf('2027-10-31', Date.parse(`2027-10-31T${utc}Z`)));
    expect([axis.rows, ...rows]).toEqual([100, 10, 14]);
    for (const day of ['2027-10-30', '2027-10-31']) expect(axis.rowOf(day, Date.parse(at('09:00', day)))).toBe(40);
    expect(axis.startsOn('2027-10-30').filter(Boolean)).toHaveLength(96);
    expect(axis.startsOn('2027-10-31').filter(Boolean)).toHaveLength(100);
  });

  it('leave the hour that March skips empty', () => {
    const day = '2027-03-28';
    const axis = timeAxis([day]);
    expect(axis.startsOn(day).flatMap((start, row) => (start ? [] : row))).toEqual([8, 9, 10, 11]);
    const { top, height } = spanOf(axis, day, Date.parse(at('01:00', day)), Date.parse(at('03:00', day)));
    expect([top, Math.round(height)]).toEqual([4, 4]);
  });
});
