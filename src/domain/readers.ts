import { isExists } from 'date-fns/isExists';
import { monthOfDay } from './calendar.ts';
import { TEXT_LIMIT } from './limits.ts';
import type { Reading } from './problems.ts';
import { type Day, GRID_MINUTES, type Month, timeOf } from './time.ts';

const CONTROL_CHARACTERS = /[^\P{Cc}\n\t]/gu;

/** Free text, possibly empty. Line breaks stay; control characters, which no database or mail takes, go. */
export function readText(typed: string, limit: number): Reading<string> {
  const value = typed.toWellFormed().replaceAll(CONTROL_CHARACTERS, '').trim();
  return value.length > limit ? { problem: 'tooLong', limit } : { value };
}

export function readLine(typed: string, limit: number): Reading<string> {
  return readText(typed.replaceAll(/\s+/g, ' '), limit);
}

export function required<Value>(reading: Reading<Value>): Reading<Value> {
  return 'value' in reading && reading.value === '' ? { problem: 'required' } : reading;
}

export const readName = (typed: string): Reading<string> => required(readLine(typed, TEXT_LIMIT.name));

export function readEmail(typed: string): Reading<string> {
  const value = typed.trim().toLowerCase();
  if (value === '') return { problem: 'required' };
  const isValid =
    value.length <= TEXT_LIMIT.email && /^[\w.!#$%&'*+/=?^`{|}~-]+@([a-z\d-]+\.)+[a-z\d-]{2,}$/.test(value);
  return isValid ? { value } : { problem: 'emailInvalid' };
}

/** Which parts of the password rule hold, for the hint under the field. Any character is allowed. */
export function passwordChecks(
  password: string,
): Record<'length' | 'lowercase' | 'uppercase' | 'digit' | 'symbol', boolean> {
  return {
    length: password.length >= 8 && password.length <= TEXT_LIMIT.password,
    lowercase: /\p{Ll}/u.test(password),
    uppercase: /\p{Lu}/u.test(password),
    digit: /\d/.test(password),
    symbol: /[\p{P}\p{S}]/u.test(password),
  };
}

export function readNewPassword(typed: string): Reading<string> {
  if (typed === '') return { problem: 'required' };
  return Object.values(passwordChecks(typed)).every(Boolean) ? { value: typed } : { problem: 'passwordInvalid' };
}

export function readWholeNumber(typed: string, { min, max }: { min: number; max: number }): Reading<number> {
  if (!/^\s*-?\d+\s*$/.test(typed)) return { problem: 'notWholeNumber' };
  const value = Number(typed);
  if (value < min) return { problem: 'tooSmall', limit: min };
  return value > max ? { problem: 'tooLarge', limit: max } : { value };
}

/** Day first with any usual separator, or ISO. Only this century, so that a slip such as 0227 is caught. */
export function readDay(typed: string): Reading<Day> {
  const parts = typed.trim().split(/\s*[-/. ]\s*/);
  const [typedYear = '', month = '', day = ''] = parts[0]?.length === 4 ? parts : parts.toReversed();
  const year = typedYear.length === 2 ? `20${typedYear}` : typedYear;
  const value = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  const isReal =
    parts.length === 3 && /^20\d\d-\d\d-\d\d$/.test(value) && isExists(Number(year), Number(month) - 1, Number(day));
  return isReal ? { value } : { problem: 'dateInvalid' };
}

export function readMonth(typed: string): Reading<Month> {
  const reading = readDay(/^\s*\d{4}\D/.test(typed) ? `${typed}-01` : `01-${typed}`);
  return 'value' in reading ? { value: monthOfDay(reading.value) } : reading;
}

/** A time on the grid as `HH:mm`, from "9", "9.30" or "09:30". 24:00 is a valid end. */
export function readTime(typed: string): Reading<string> {
  if (typed.trim() === '') return { problem: 'required' };
  const [, hours, minutes = '00'] = /^\s*(\d\d?)(?:[:.,]([0-5]\d))?\s*$/.exec(typed) ?? [];
  const total = Number(hours) * 60 + Number(minutes);
  if (hours === undefined || total > 24 * 60) return { problem: 'timeInvalid' };
  return total % GRID_MINUTES === 0 ? { value: timeOf(total) } : { problem: 'offGrid' };
}

/** ISO 8601 with an offset: without one it would mean whatever the server's zone is. */
export function readInstant(typed: string): Reading<number> {
  const value = Date.parse(typed);
  const [, day = ''] = /^(\d{4}-\d\d-\d\d)T\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:?\d\d)$/.exec(typed) ?? [];
  const isValid = 'value' in readDay(day) && !Number.isNaN(value);
  return isValid ? { value } : { problem: 'instantInvalid' };
}
