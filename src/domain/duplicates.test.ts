import { expect, it } from 'vitest';
import { type Candidate, findDuplicates } from './duplicates.ts';

const [phoneNumber, email, fiscalCode] = ['+393331234567', 'rossi@example.com', 'RSSMRA80A01F205X'];
const OTHER_PHONE = { phoneNumber: '+393477654321' };
const ACCOUNT = { userId: 'anna', accountEmail: email, accountPhone: phoneNumber };

const client = (id: string, name: string, more: Partial<Candidate> = {}): Candidate => ({
  id,
  name,
  phoneNumber: null,
  email: null,
  birthDate: null,
  fiscalCode: null,
  userId: null,
  accountEmail: null,
  accountPhone: null,
  bookerIds: null,
  ...more,
});

it.each([
  ['one name in two spellings', {}, "ROSSI, Maria'", {}, 'name'],
  ['a name and a phone', { phoneNumber }, 'Maria Rossi', { phoneNumber }, 'nameAndContact'],
  ["a name and an account's phone", { phoneNumber }, 'Maria Rossi', ACCOUNT, 'nameAndContact'],
  ['a married name and a tax code', { fiscalCode }, 'Maria Verdi', { fiscalCode }, 'fiscalCode'],
  ['a middle name', { phoneNumber }, 'Maria Luisa Rossi', { phoneNumber }, 'similarName'],
  ['a typing slip', { email }, 'Maira Rosi', { email }, 'similarName'],
  ['a typing slip and nothing else', {}, 'Maria Rosi', {}, undefined],
  ["a husband with the family's phone", { phoneNumber }, 'Mario Rossi', { phoneNumber }, undefined],
  ['an account with that phone', { phoneNumber }, 'Luca Rossi', ACCOUNT, undefined],
  ['an account with that e-mail', { email }, 'Mary Rossi', ACCOUNT, 'accountEmail'],
  ['namesakes with their own phones', { phoneNumber }, 'Maria Rossi', OTHER_PHONE, undefined],
  ['a namesake who books online', OTHER_PHONE, 'Maria Rossi', ACCOUNT, 'name'],
  [
    'a granddaughter',
    { phoneNumber, birthDate: '1940-01-01' },
    'Maria Rossi',
    { phoneNumber, birthDate: '2010-01-01' },
    undefined,
  ],
  ['two accounts', { userId: 'maria' }, 'Maria Rossi', ACCOUNT, undefined],
  ['an account and its own relative', { bookerIds: ['anna'] }, 'Maria Rossi', ACCOUNT, undefined],
  ['a child booked by each parent', { bookerIds: ['anna'] }, 'Maria Rossi', { bookerIds: ['ugo'] }, 'name'],
])('beside Maria Rossi, judges %s', (_, hers, name, theirs, reason) => {
  const pair = [client('a', 'Maria Rossi', hers), client('b', name, theirs)];
  const expected = reason ? [{ reason, ids: ['a', 'b'] }] : [];
  expect(findDuplicates(pair, [])).toEqual(expected);
  expect(findDuplicates(pair.toReversed(), [])).toEqual(expected);
  expect(findDuplicates(pair, [['a', 'b']])).toEqual([]);
});

it('does not pair everybody with everybody in a list of one name', () => {
  const clients = Array.from({ length: 500 }, (_, id) => client(String(id), 'Cliente'));
  expect(findDuplicates(clients, []).length).toBeLessThan(500 * 20);
});
