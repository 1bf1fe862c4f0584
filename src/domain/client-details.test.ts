import { expect, it } from 'vitest';
import {
  ageOn,
  formatAddress,
  postalAddressOf,
  readBirthDate,
  readPostalCode,
  readProvince,
} from './client-details.ts';

const TODAY = '2027-02-09';

it.each([
  ['12/03/1980', '1980-03-12'],
  [' 12 - 3 - 80 ', '1980-03-12'],
  ['12.03.1980 00:00', '1980-03-12'],
  ['1980-03-12T00:00:00Z', '1980-03-12'],
  ['12031980', '1980-03-12'],
  ['19800312', '1980-03-12'],
  ['20100312', '2010-03-12'],
  ['19121980', '1980-12-19'],
  ['20110312', '2011-03-12'],
  ['120380', '1980-03-12'],
  ['12 Marzo 1980', '1980-03-12'],
  ['1º giu 1980', '1980-06-01'],
  ['March 12, 1980', '1980-03-12'],
  ['29/02/2000', '2000-02-29'],
  ['09/02/27', '2027-02-09'],
  ['10/02/27', '1927-02-10'],
])('reads the birth date "%s"', (typed, value) => {
  expect(readBirthDate(typed, TODAY)).toEqual({ value });
});

it.each([
  ['29/02/1900', 'birthDateInvalid'],
  ['03/25/1980', 'birthDateInvalid'],
  ['12/03/1880', 'birthDateInvalid'],
  ['12/03/198', 'birthDateInvalid'],
  ['12 ma 1980', 'birthDateInvalid'],
  ['1980', 'birthDateInvalid'],
  ['10/02/2027', 'inTheFuture'],
])('refuses the birth date "%s"', (typed, problem) => {
  expect(readBirthDate(typed, TODAY)).toEqual({ problem });
});

it.each([
  ['1980-02-09', 47],
  ['1980-02-10', 46],
  ['2026-12-01', 0],
])('born on %s is %i years old', (born, age) => {
  expect(ageOn(TODAY, born)).toBe(age);
});

it.each([
  [readPostalCode, ' 00 184', { value: '00184' }],
  [readPostalCode, '184', { problem: 'postalCodeInvalid' }],
  [readProvince, '(mi)', { value: 'MI' }],
  [readProvince, 'forli cesena', { value: 'FC' }],
  [readProvince, 'Lombardia', { problem: 'provinceInvalid' }],
  [readProvince, '12', { problem: 'provinceInvalid' }],
])('%o reads "%s"', (read, typed, reading) => {
  expect(read(typed)).toEqual(reading);
});

it('writes the parts of an address that are known, and has no address without one', () => {
  const whole = { street: 'Via Roma 12', postalCode: '20121', city: 'Milano', province: 'MI' };
  expect(formatAddress(whole)).toBe('Via Roma 12, 20121 Milano (MI)');
  expect(formatAddress(postalAddressOf({ city: 'Lugano' })!)).toBe('Lugano');
  expect(postalAddressOf({ street: '', city: null })).toBeNull();
});
