import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '#domain/time.ts';
import { startServerClock } from './server-clock.ts';

const SYNCED = Date.UTC(2027, 1, 9, 8);

type Happening = 'passes' | 'sleeps' | 'is set by' | 'is off for' | 'server says';

test.each<[string, [Happening, number][], number]>([
  ['time passes', [['passes', MINUTE]], MINUTE],
  [
    'the computer sleeps',
    [
      ['sleeps', HOUR],
      ['passes', MINUTE],
    ],
    HOUR + MINUTE,
  ],
  [
    'the clock is set back',
    [
      ['passes', MINUTE],
      ['is set by', -HOUR],
      ['passes', MINUTE],
    ],
    2 * MINUTE,
  ],
  [
    'it is set back, and then sleeps',
    [
      ['is set by', -HOUR],
      ['sleeps', MINUTE],
    ],
    MINUTE,
  ],
  [
    'it is set back, and then restarts',
    [
      ['is set by', -HOUR],
      ['is off for', MINUTE],
    ],
    MINUTE,
  ],
  [
    'it starts with a flat battery',
    [
      ['passes', HOUR],
      ['is off for', -1000 * HOUR],
      ['passes', MINUTE],
    ],
    HOUR + MINUTE,
  ],
  [
    'an answer is slow to arrive',
    [
      ['passes', MINUTE],
      ['server says', MINUTE - 500],
    ],
    MINUTE,
  ],
  [
    'the server corrects a clock that was set ahead',
    [
      ['is set by', HOUR],
      ['server says', MINUTE],
    ],
    MINUTE,
  ],
])('%s', (_, happenings, elapsed) => {
  const device = { wall: 5000 * HOUR, steady: 0 };
  const clocks = { wall: () => device.wall, steady: () => device.steady };
  let clock = startServerClock(undefined, clocks);
  clock.set(SYNCED, false);
  for (const [happening, time] of happenings) {
    const saved = clock.read();
    if (happening === 'server says') clock.set(SYNCED + time, false);
    else device.wall += time;
    if (happening === 'passes') device.steady += time;
    if (happening === 'is off for') clock = startServerClock(saved, clocks);
  }
  expect(clock.read().now - SYNCED).toBe(elapsed);
});
