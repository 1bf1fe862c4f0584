import { expect, test } from 'vitest';
import { entryOf, isOpen, withContinuous, withHalf } from './entries.ts';

const ENTRY = entryOf({
  weekDays: ['mon'],
  morningFrom: '08:30',
  morningTo: '12:15',
  afternoonFrom: '15:30',
  afternoonTo: '20:00',
});

test.for(['morning', 'afternoon'] as const)('unticking and reticking the %s keeps its times', (half) => {
  const closed = withHalf(ENTRY, half, false);
  expect(isOpen(closed, half)).toBe(false);
  expect(withHalf(closed, half, true)).toEqual(ENTRY);
});

test('a half that was saved closed opens with the usual times', () => {
  const saved = entryOf(withHalf(ENTRY, 'afternoon', false));
  expect(withHalf(saved, 'afternoon', true)).toMatchObject({ afternoonFrom: '14:00', afternoonTo: '18:00' });
});

test('the lunch break comes back as it was, unless the day no longer reaches past it', () => {
  const continuous = withContinuous(ENTRY, true);
  expect(withContinuous(continuous, false)).toEqual(ENTRY);
  expect(withContinuous({ ...continuous, afternoonTo: '15:00' }, false)).toMatchObject({
    afternoonFrom: '14:00',
    afternoonTo: '15:00',
  });
});
