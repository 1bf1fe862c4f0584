import { parsePhoneNumberFromString } from 'libphonenumber-js/min';
import type { Reading } from './problems.ts';

/** "333 123 4567", with the prefix only for a number outside Italy. */
export function formatPhone(e164: string): string {
  const phone = parsePhoneNumberFromString(e164);
  return phone?.format(phone.country === 'IT' ? 'NATIONAL' : 'INTERNATIONAL') ?? e164;
}

/** E.164, from a number as Italians type it: "333 123 4567", "02/1234567", "0039 333…", "+39 333…", "(+39) 333…". */
export function readPhone(typed: string): Reading<string> {
  if (typed.trim() === '') return { problem: 'required' };
  const text = typed.trim().replace(/^\((\+\d+)\)/, '$1');
  const phone = parsePhoneNumberFromString(text, { defaultCountry: 'IT', extract: false });
  return phone?.isValid() ? { value: phone.number } : { problem: 'phoneInvalid' };
}

export const whatsAppLink = (e164: string, text?: string): string =>
  `https://wa.me/${e164.slice(1)}${text ? `?text=${encodeURIComponent(text)}` : ''}`;
