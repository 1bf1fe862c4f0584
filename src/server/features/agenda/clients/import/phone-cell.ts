import { readPhone } from '#domain/phone.ts';
import { isProblem, type Reading } from '#domain/problems.ts';

/** An Italian number has at most this many digits after its leading zero. */
const NATIONAL_DIGITS = 10;
const SHORTEST_LANDLINE = 8;

/** A phone after a spreadsheet took it for a number, which costs it its `+` or its leading zeros. */
function readDigits(digits: string): Reading<string> {
  if (digits.startsWith('0')) return readPhone(digits);
  if (digits.length > NATIONAL_DIGITS) return readPhone(`+${digits}`);
  if (digits.startsWith('3')) return readPhone(digits);
  const asWritten = readPhone(digits);
  return isProblem(asWritten) && digits.length >= SHORTEST_LANDLINE ? readPhone(`0${digits}`) : asWritten;
}

export function readPhoneCell(cell: string): Reading<string> {
  const [, first, decimals = '', exponent] = /^(\d)[.,](\d*)E\+?(\d+)$/i.exec(cell) ?? [];
  if (first) return decimals.length === Number(exponent) ? readDigits(first + decimals) : { problem: 'phoneRounded' };
  const number = cell
    .replace(/^(tel|cell)\w*[.:\s]*/i, '')
    .replace(/(?<=^\d{6,}|\d[.,]\d{3}),00?$|(?<=^\d{6,})\.00?$/, '');
  return /^[\d\s.,]+$/.test(number) ? readDigits(number.replaceAll(/\D/g, '')) : readPhone(number);
}
