import { expect, it } from 'vitest';
import { readDuration } from './duration.ts';
import { formatDuration } from './wording.ts';

it.each([
  [50, ['50', ' 50 ', '50min', '50 MIN.', '50 minuti', "50'", '0:50']],
  [90, ['1h30', '1 h 30 min', '1:30', '1.30', '1,30 h', '1,5 ore', '1.5h', '1 ora e 30', '1 hour and 30 minutes']],
  [65, ['1h5', '1:05']],
  [75, ['1,25 h']],
  [120, ['2h', '2 ore', '2:00']],
])('reads %i minutes', (value, spellings) => {
  expect(spellings.map(readDuration)).toEqual(spellings.map(() => ({ value })));
});

it.each([
  ['required', ['', '  ']],
  ['durationUnreadable', ['poco', '1 30', '1,5', '1:75', '-30', '30-40']],
  ['durationRange', ['0', '5', '1', '725', '13 h']],
  ['notAStep', ['52', '1h01']],
])('refuses as %s', (problem, spellings) => {
  expect(spellings.map(readDuration)).toMatchObject(spellings.map(() => ({ problem })));
});

it('reads back every duration as it is written', () => {
  for (let value = 10; value <= 720; value += 5) expect(readDuration(formatDuration(value))).toEqual({ value });
});
