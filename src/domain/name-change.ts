import { nameKey } from './clients.ts';
import { foldName, wordsOf } from './fold.ts';

export interface PersonName {
  firstName: string;
  lastName: string;
}

const wordsIn = (name: string): string[] => wordsOf(foldName(name));
const keyOf = ({ firstName, lastName }: PersonName): string => nameKey(`${firstName} ${lastName}`);

/** One letter added, dropped or changed, or two swapped. Never the last vowel: Mario and Maria are brother and sister. */
function isTypo(a: string, b: string): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const [x, y] = [a.slice(at), b.slice(at)];
  if (/^[aeo]$/.test(x) && /^[aeo]$/.test(y)) return false;
  const isSwap = x[0] === y[1] && x[1] === y[0] && x.slice(2) === y.slice(2);
  return isSwap || x.slice(1) === y.slice(1) || x.slice(1) === y || x === y.slice(1);
}

function differByWords(a: string, b: string): boolean {
  const [x, y] = [wordsIn(a), wordsIn(b)];
  const isWithin = (part: string[], whole: string[]): boolean =>
    part.length > 0 && part.every((word) => whole.includes(word));
  return isWithin(x, y) || isWithin(y, x);
}

const areAlike = (a: string, b: string): boolean =>
  differByWords(a, b) || isTypo(wordsIn(a).join(''), wordsIn(b).join(''));

/** But for order, spelling marks, or a second name that is added or dropped. */
export const keepsFirstName = (before: PersonName, after: PersonName): boolean =>
  keyOf(before) === keyOf(after) || differByWords(before.firstName, after.firstName);

/** The same person: a new surname under the same first name, or a slip put right. */
export const isCorrection = (before: PersonName, after: PersonName): boolean =>
  keepsFirstName(before, after) ||
  (areAlike(before.firstName, after.firstName) && areAlike(before.lastName, after.lastName));
