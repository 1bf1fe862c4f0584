import { expect, it } from 'vitest';
import { wordsOf } from './messages.ts';

const from = '2027-02-09T09:00:00.000Z';

it.each(["D'Angelo", "'{when}' ''", '{amount, plural, other {#', '\\u0041 $&'])(
  'leaves the name %s as typed',
  (name) => {
    expect(wordsOf('reminder', { name, from }, 'it-IT').body).toBe(`${name} ti aspetta martedì 9 febbraio alle 10:00.`);
    expect(wordsOf('reminder', { name, from }, 'en-US').body).toBe(
      `${name} will see you on Tuesday, February 9 at 10:00.`,
    );
  },
);
