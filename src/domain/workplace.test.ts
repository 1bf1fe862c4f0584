import { expect, test } from 'vitest';
import { hasStreet, type Workplace, workplaceProblems } from './workplace.ts';

test.for([
  ['Milano', 'Milano', false],
  ['Milan', 'Milano', false],
  ['20121 Milano (MI)', 'Milano', false],
  ['20099 Sesto San Giovanni MI, Italia', 'Sesto San Giovanni', false],
  ['Monza, Province of Monza and Brianza, Italy', 'Monza', false],
  ['Piazza Armerina (EN)', 'Piazza Armerina', false],
  ["SANT'ANGELO LODIGIANO", 'Sant’Angelo Lodigiano', false],
  ['forli (fc)', 'Forlì', false],
  ['Via Roma, Roma (RM)', 'Roma', true],
  ['Via Po 1, Torino', 'Torino', true],
  ['Piazza Armerina 3, Piazza Armerina', 'Piazza Armerina', true],
  ['Cannaregio 4392, 30121 Venezia', 'Venezia', true],
  ['Via Torino 1', null, true],
] as const)('%s in %s has a street: %s', ([address, city, expected]) => {
  expect(hasStreet({ address, city })).toBe(expected);
});

const BROKEN: Workplace = {
  doesServiceInStore: true,
  doesServiceAtHome: true,
  range: 0,
  address: 'Milano',
  city: 'Milano',
};

test.for<[Partial<Workplace>, string[]]>([
  [{}, []],
  [{ range: 5 }, []],
  [{ address: 'Via Dante 3, Milano' }, []],
  [{ address: 'Monza', city: 'Monza' }, ['address']],
  [{ doesServiceInStore: false }, ['range']],
  [{ doesServiceInStore: false, doesServiceAtHome: false }, ['doesServiceAtHome']],
])('changing %o in a stored workplace with no street and no range is refused for %o', ([changes, fields]) => {
  expect(Object.keys(workplaceProblems({ ...BROKEN, ...changes }, BROKEN))).toEqual(fields);
});
