import { expect, it } from 'vitest';
import { holdMinutesLeft } from './holds.ts';
import { MINUTE } from './time.ts';

// prettier-ignore
it.each<[string, [number, number][], number, number]>([
  ['nothing held',                          [],                                      0,    30],
  ['an hour held',                          [[0, 30], [30, 60]],                     60,   30],
  ['a part of the last half hour',          [[0, 29], [29, 58], [58, 80]],           80,   10],
  ['less than a minute left',               [[0, 89.5]],                             100,  0],
  ['all of it, with pauses',                [[0, 30], [300, 330], [600, 630]],       1000, 0],
  ['holds side by side',                    [[0, 30], [0, 30], [10, 40]],            40,   30],
  ['a running hold, as far as it has run',  [[0, 60], [60, 90]],                     70,   20],
  ['a minute before the first is a day old', [[0, 90]],                              1439, 0],
  ['as the first turns a day old',          [[0, 90]],                               1440, 30],
  ['only what comes free meanwhile',        [[0, 10], [300, 380]],                   1440, 10],
])('%s', (_, spans, now, minutes) => {
  const unpaid = spans.map(([from, to]) => ({ from: from * MINUTE, to: to * MINUTE }));
  expect(holdMinutesLeft(unpaid, now * MINUTE)).toBe(minutes);
});
