import { expect, it } from 'vitest';
import { stepsToSettle } from './transfers.ts';

it.each([
  [5100, 0, 0, { transfer: 5100 }],
  [5100, 0, 3000, { debtRepayment: 3000, transfer: 2100 }],
  [5100, 0, 9000, { debtRepayment: 5100 }],
  [-1530, 5100, 700, { transferReversal: 1530 }],
  [-5100, 2100, 0, { debt: 3000, transferReversal: 2100 }],
  [-5100, 0, 0, { debt: 5100 }],
  [0, 5100, 700, {}],
])('holding %i, having sent %i, with a debt of %i', (held, sent, owed, expected) => {
  expect(Object.fromEntries(stepsToSettle({ held, sent, owed }).map(({ kind, amount }) => [kind, amount]))).toEqual(
    expected,
  );
});
