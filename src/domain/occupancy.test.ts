import { expect, it } from 'vitest';
import { occupancyOf } from './occupancy.ts';
import { HOUR } from './time.ts';

const hours = (from: number, to: number) => ({ from: from * HOUR, to: to * HOUR });

// prettier-ignore
it.each([
  ['one visit in a morning',           [hours(10, 11)],                 hours(0, 24),  240, 60],
  ['a visit past closing time',        [hours(12.5, 14)],               hours(0, 24),  300, 90],
  ['a walk-in over a no-show',         [hours(10, 11), hours(10, 11)],  hours(0, 24),  240, 60],
  ['only what lies in the span',       [hours(9, 10), hours(10.5, 12)], hours(11, 24), 120, 60],
  ['a span that ends before it starts', [hours(10, 11)],                hours(24, 0),  0,   0],
])('open from 9 to 13, %s', (_, booked, span, openMinutes, bookedMinutes) => {
  expect(occupancyOf([hours(9, 13)], booked, span)).toEqual({ openMinutes, bookedMinutes });
});
