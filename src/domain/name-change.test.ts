import { expect, test } from 'vitest';
import { isCorrection } from './name-change.ts';

function person(name: string) {
  const [firstName = '', lastName = ''] = name.split('/');
  return { firstName, lastName };
}

test.each([
  ['Lcua/Rossi', 'Luca/Rossi', true],
  ['Mateo/Rosi', 'Matteo/Rossi', true],
  ['Nicolo/Rossi', 'NICCOLÒ/Rossi', true],
  ['Anna/Rossi', 'Anna Maria/Rossi', true],
  ['Gian Luca/Rossi', 'Gianluca/Rossi', true],
  ['Rossi/Luca', 'Luca/Rossi', true],
  ['Luca/Rossi', 'Luca/Bianchi', true],
  ['Luca/Rossi', 'Sara/Bianchi', false],
  ['Luca/Rossi', 'Sara/Rossi', false],
  ['Luca/Rossi', 'Lucia/Bianchi', false],
  ['Mario/Rossi', 'Maria/Rossi', false],
  ['Anna/Rossi', 'Arianna/Rossi', false],
  ['Maria Pia/Rossi', 'Maria Sole/Rossi', false],
])('from %s to %s is a correction: %s', (before, after, expected) => {
  expect([isCorrection(person(before), person(after)), isCorrection(person(after), person(before))]).toEqual([
    expected,
    expected,
  ]);
});
