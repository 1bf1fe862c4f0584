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

/** A number whose area or country code is in a column of its own. */
export function withPrefix(prefix: string, number: string): string {
  const digits = number.replaceAll(/\D/g, '');
  if (prefix === '' || /^(\+|00)/.test(number) || /^(\+|00)?39$/.test(prefix)) return number;
  if (/^(\+|00)/.test(prefix)) return `+${prefix.replace(/^(\+|00)/, '')} ${number}`;
  const isWhole = /^3\d{9}$/.test(digits) || (digits.startsWith(prefix) && /^0\d{8,}$/.test(digits));
  return isWhole ? number : `${prefix} ${number}`;
}
