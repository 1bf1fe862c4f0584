import { wordsOf } from '#domain/fold.ts';
import { TEXT_LIMIT } from '#domain/limits.ts';
import { isProblem, type Reading } from '#domain/problems.ts';
import { readLine, required } from '#domain/readers.ts';
import { PROVINCES, REGIONS } from './areas.ts';

const FILLERS =
  /^(ordine|provincia|provinciale|prov|autonoma|regione|regionale|e|d|l|la|di|del|dell|della|delle|nell)$/;

const areaKey = (area: string): string =>
  wordsOf(area)
    .filter((word) => !FILLERS.test(word))
    .join('');

const KNOWN_AREAS = new Map([
  ...Object.entries(PROVINCES).flatMap(([code, name]) =>
    [code, name, `${name} ${code}`].map((written) => [areaKey(written), name] as const),
  ),
  ...REGIONS.map((name) => [areaKey(name), name] as const),
]);

/** "MI", "provincia di milano" and "Milano (MI)" are one place. An order of several provinces stays as it was typed. */
export function readOrderArea(typed: string): Reading<string> {
  const line = required(readLine(typed, TEXT_LIMIT.name));
  if (isProblem(line)) return line;
  const key = areaKey(line.value);
  const known = KNOWN_AREAS.get(key);
  if (known) return { value: known };
  return /^\p{L}{3,}$/u.test(key) ? line : { problem: 'orderAreaInvalid' };
}

const NUMBER_SIGN = /^(?:ISCRIZIONE\s*)?(?:(?:NUMERO|NUM|NR|NO|N)(?:[.°º:\s]+|(?=\d))|#)\s*/;
const SINCE_DATE = /\s+D[AE]L\s+\d.*$/;

/** Each order has its own form, such as 1234, 03/12345 or AA_012345. "n. 12.345 del 1/2/2020" is 12345. */
export function readRegisterNumber(typed: string): Reading<string> {
  const line = required(readLine(typed, TEXT_LIMIT.name));
  if (isProblem(line)) return line;
  const value = line.value.toUpperCase().replace(NUMBER_SIGN, '').replace(SINCE_DATE, '').replaceAll(/[\s.]/g, '');
  return /^(?=.*[1-9])[A-Z\d][A-Z\d/_-]{0,19}$/.test(value) ? { value } : { problem: 'registerNumberInvalid' };
}

/** Equal for two spellings of one number: without separators or leading zeros. */
export const numberKey = (number: string): string => number.replaceAll(/(?<!\d)0+|[/_-]/g, '');

export const isSameArea = (a: string, b: string): boolean => areaKey(a) === areaKey(b);
