import { isExists } from 'date-fns/isExists';
import type { PostalAddress } from './clients.ts';
import { wordsOf } from './fold.ts';
import { LOCALES } from './locale.ts';
import type { Reading } from './problems.ts';
import { PROVINCES } from './register/areas.ts';
import type { Day } from './time.ts';

const FIRST_BIRTH_YEAR = 1900;

let monthNames: string[][] | undefined;

/** From 1, for a month's name or its first three letters at least, in either language. 0 for any other word. */
function monthNamed(word: string): number {
  monthNames ??= Array.from({ length: 12 }, (_, month) =>
    LOCALES.map((locale) => new Date(2000, month, 15).toLocaleString(locale, { month: 'long' }).toLowerCase()),
  );
  return word.length < 3 ? 0 : monthNames.findIndex((names) => names.some((name) => name.startsWith(word))) + 1;
}

function partsOf(typed: string): string[] {
  const parts = wordsOf(typed.replace(/[T ]\d\d:\d\d.*$/, '').replace('º', ''));
  const [first = '', second = '', third = ''] = parts;
  // With no separators: 12031980, or 19800312 as a vCard has it.
  if (parts.length === 1) {
    return (/^(\d\d)(\d\d)((?:19|20)?\d\d)$/.exec(first) ?? /^(\d{4})(\d\d)(\d\d)$/.exec(first))?.slice(1) ?? [];
  }
  return parts.length === 3 && monthNamed(first) ? [second, first, third] : parts;
}

/** Day first or ISO, with the month in figures or in words. A year of two digits is the latest that has come. */
export function readBirthDate(typed: string, today: Day): Reading<Day> {
  const parts = partsOf(typed);
  const [typedYear = '', typedMonth = '', day = ''] = parts[0]?.length === 4 ? parts : parts.toReversed();
  const month = String(monthNamed(typedMonth) || typedMonth);
  const rest = `-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  const century = `20${typedYear}${rest}` > today ? '19' : '20';
  const year = typedYear.length === 2 ? century + typedYear : typedYear;
  const value = year + rest;
  const isReal =
    parts.length === 3 &&
    /^\d{4}-\d\d-\d\d$/.test(value) &&
    Number(year) >= FIRST_BIRTH_YEAR &&
    isExists(Number(year), Number(month) - 1, Number(day));
  if (!isReal) return { problem: 'birthDateInvalid' };
  return value > today ? { problem: 'inTheFuture' } : { value };
}

/** In whole years. */
export function ageOn(today: Day, birthDate: Day): number {
  const years = Number(today.slice(0, 4)) - Number(birthDate.slice(0, 4));
  return today.slice(4) < birthDate.slice(4) ? years - 1 : years;
}

/** Empty, or five digits. */
export function readPostalCode(typed: string): Reading<string> {
  const value = typed.replaceAll(/\s/g, '');
  return /^(\d{5})?$/.test(value) ? { value } : { problem: 'postalCodeInvalid' };
}

/** Empty, or its two letters, from those or from its name. Any two letters pass: provinces come and go. */
export function readProvince(typed: string): Reading<string> {
  const letters = wordsOf(typed).join('');
  if (/^([a-z]{2})?$/.test(letters)) return { value: letters.toUpperCase() };
  const value = Object.keys(PROVINCES).find((code) => wordsOf(PROVINCES[code] ?? '').join('') === letters);
  return value ? { value } : { problem: 'provinceInvalid' };
}

/** Null when no part is known. */
export function postalAddressOf(
  parts: Partial<Record<keyof PostalAddress, string | null>> | null,
): PostalAddress | null {
  const address = {
    street: parts?.street ?? '',
    postalCode: parts?.postalCode ?? '',
    city: parts?.city ?? '',
    province: parts?.province ?? '',
  };
  return Object.values(address).some(Boolean) ? address : null;
}

/** "Via Roma 12, 20121 Milano (MI)", less what is not known. */
export function formatAddress({ street, postalCode, city, province }: PostalAddress): string {
  const town = [postalCode, city, province && `(${province})`].filter(Boolean).join(' ');
  return [street, town].filter(Boolean).join(', ');
}
