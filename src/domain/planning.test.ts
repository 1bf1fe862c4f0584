import { expect, it } from 'vitest';
import { standing } from './planning.ts';

const period = (_id: string, from: number, to: number) => ({ _id, from, to });

it.each([
  ['is split by a later one inside it', [period('c', 12, 14)], ['10-12', '14-20']],
  ['is trimmed by later ones across its ends', [period('d', 18, 25), period('c', 5, 12)], ['12-18']],
  ['is gone under a later one around it', [period('c', 10, 20)], []],
  ['ignores an earlier one', [period('a', 12, 14)], ['10-20']],
  ['ignores a later one that only touches it', [period('c', 20, 22)], ['10-20']],
])('a period %s', (_, opposites, left) => {
  expect(standing([period('b', 10, 20)], opposites).map(({ from, to }) => `${from}-${to}`)).toEqual(left);
});
