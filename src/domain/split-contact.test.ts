import { expect, it } from 'vitest';
import { splitContact } from './clients.ts';

it.each([
  [' Maria Rossi ', 'Maria Rossi', ''],
  ['333 123 4567', '', '333 123 4567'],
  ['(+39) 02/1234567', '', '(+39) 02/1234567'],
  ['Maria Rossi, +39 333.1234567', 'Maria Rossi', '+39 333.1234567'],
  ['3331234567 - Maria', 'Maria', '3331234567'],
  ['Maria interno 12', 'Maria interno 12', ''],
  ['', '', ''],
])('takes %j for the name %j and the phone %j', (typed, name, phone) => {
  expect(splitContact(typed)).toEqual({ name, phone });
});
