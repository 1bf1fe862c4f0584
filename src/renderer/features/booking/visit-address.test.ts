import { expect, it } from 'vitest';
import { addressLine, addressOfHold } from './visit-address.ts';

it.each([
  ['Viale Marelli 88/B, 20099 Sesto San Giovanni MI', 'Viale Marelli', '88/B'],
  ['Via 4 Novembre 7 bis, Torino TO', 'Via 4 Novembre', '7 bis'],
  ['Cascina Bianca, scala B 3, Milano MI', 'Cascina Bianca, scala B', '3'],
  ['Contrada Serra snc, Matera MT', 'Contrada Serra', 'snc'],
  ['Milano', '', ''],
])('a hold at "%s" is edited without changing a letter', (address, street, streetNumber) => {
  const parts = addressOfHold({ address, coordinates: [9, 45] });
  expect(parts).toMatchObject({ street, streetNumber });
  expect(parts && addressLine(parts)).toBe(address);
});
