import { expect, it } from 'vitest';
import { type Contact, KnownClients, shownPhone, splitContact } from './clients.ts';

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

const [PHONE, OTHER_PHONE, EMAIL] = ['+393331234567', '+393477654321', 'nico@example.com'];
const contact = (name: string, phoneNumber: string | null = null, email: string | null = null): Contact => ({
  name,
  phoneNumber,
  email,
});
const KNOWN = [contact('Niccolò D’Angelo', PHONE, EMAIL), contact('Anna Rossi', PHONE), contact('Anna Rossi')];

it.each([
  ['a name in any case, order and spelling', contact("D`ANGELO,  Niccolo'"), false, [0]],
  ['a name and its phone', contact('Anna Rossi', PHONE), false, [1]],
  ['a name and its e-mail, with a new phone', contact('Niccolò D’Angelo', OTHER_PHONE, EMAIL), false, [0]],
  ['all three, once', contact('Niccolò D’Angelo', PHONE, EMAIL), false, [0]],
  ['a name that two have', contact('Anna Rossi'), false, [1, 2]],
  ['a namesake with another phone', contact('Anna Rossi', OTHER_PHONE), false, []],
  ["a child with the family's phone", contact('Luca Rossi', PHONE), false, []],
  ['part of a name', contact('Anna'), false, []],
  ['a namesake added on purpose', contact('Anna Rossi'), true, []],
  ['the same phone too, even on purpose', contact('Anna Rossi', PHONE), true, [1]],
])('finds the same client for %s', (_, newcomer, isNew, expected) => {
  expect(new KnownClients(KNOWN).sameAs(newcomer, { isNew }).map((same) => KNOWN.indexOf(same))).toEqual(expected);
});

it.each([
  [PHONE, OTHER_PHONE, PHONE],
  [null, OTHER_PHONE, OTHER_PHONE],
  [null, null, null],
])('of the typed phone %s and the lent one %s, shows %s', (typed, lent, shown) => {
  expect(shownPhone(typed, lent)).toBe(shown);
});
