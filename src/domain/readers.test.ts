import { expect, it } from 'vitest';
import { readPhone } from './phone.ts';
import { readDay, readEmail, readInstant, readName, readNewPassword, readTime } from './readers.ts';
import { readFiscalCode, readVatNumber } from './tax-codes.ts';

const READERS = {
  readDay,
  readEmail,
  readFiscalCode,
  readInstant,
  readName,
  readNewPassword,
  readPhone,
  readTime,
  readVatNumber,
};

it.each([
  ['readDay', ['09/02/2027', '9-2-27', ' 9.2.2027 ', '2027-02-09'], '2027-02-09'],
  ['readNewPassword', ['Premura_2027'], 'Premura_2027'],
  ['readNewPassword', ['xK9^v~Q"p:{=\\'], 'xK9^v~Q"p:{=\\'],
  ['readNewPassword', [' Perché no? 27'], ' Perché no? 27'],
  ['readTime', ['9:30', '09.30', ' 9,30'], '09:30'],
  ['readEmail', [' Prova@Example.COM '], 'prova@example.com'],
  ['readName', ['  Maria \n Luisa\u0000'], 'Maria Luisa'],
  ['readPhone', ['333 123 4567', '0039 333-1234567', '+39 333.1234567'], '+393331234567'],
  ['readPhone', ['02/1234567', '(02) 123 4567'], '+39021234567'],
  ['readFiscalCode', ['rss mra 80a01 f205x', 'IT RSSMRA80A01F205X'], 'RSSMRA80A01F205X'],
  ['readVatNumber', ['it 123 4567 0157', '12345670157'], '12345670157'],
] as const)('%s reads %j alike', (name, spellings, value) => {
  for (const typed of spellings) expect(READERS[name](typed)).toEqual({ value });
});

it.each([
  ['readDay', '30/02/2027', 'dateInvalid'],
  ['readDay', '02/13/2027', 'dateInvalid'],
  ['readTime', '24:15', 'timeInvalid'],
  ['readTime', '9:20', 'offGrid'],
  ['readInstant', '2027-02-09T10:00', 'instantInvalid'],
  ['readInstant', '2027-02-30T10:00Z', 'instantInvalid'],
  ['readEmail', 'prova@example', 'emailInvalid'],
  ['readEmail', 'a@example.com\nbcc: b@example.com', 'emailInvalid'],
  ['readNewPassword', 'Premura2027', 'passwordInvalid'],
  ['readNewPassword', 'Premura 2027', 'passwordInvalid'],
  ['readPhone', '333', 'phoneInvalid'],
  ['readFiscalCode', 'RSSMRA80A01F205Y', 'fiscalCodeCheck'],
  ['readVatNumber', '12345670158', 'vatNumberCheck'],
  ['readVatNumber', '1234567890', 'vatNumberFormat'],
] as const)('%s turns down %j', (name, typed, problem) => {
  expect(READERS[name](typed)).toMatchObject({ problem });
});
