import { wordsOf } from '#domain/fold.ts';

export interface StreetAddress {
  street: string | null;
  streetNumber: string | null;
}

/** One way to cut a written address into its parts. */
export interface Reading {
  streetText: string;
  townText: string;
  province: string | null;
  /** Only a space parts street from town, so the town may be the street's last word: "Corso di Porta Romana". */
  doubtful: boolean;
  /** The street comes before the town, so any words between the two are the street's. */
  followsStreet: boolean;
}

const STREET_KINDS = new Set(
  `via v viale vle vicolo vico corso cso piazza p pza pzza piazzale ple piazzetta largo lgo strada str stradone
   contrada cda localita loc frazione fraz lungomare lungotevere lungarno lungolago salita discesa traversa
   galleria alzaia bastioni calle fondamenta circonvallazione rotonda passeggiata`.split(/\s+/),
);
const SMALL_WORD = /^(d|di|da|de|del|dell|della|delle|dello|dei|degli|al|all|alla|ai|in|e)$/;
const ROMAN_NUMERAL = /^(?=.)x{0,3}(ix|iv|v?i{0,3})$/;
const POSTAL_CODE = /(?<!\d)\d{5}(?!\d)/;
const COUNTRY = /(?<!\b(?:corso|via|viale|piazza|piazzale|largo|c\.so|p\.za|p\.zza))(?<!['’])[\s,]+ital(?:ia|y)\W*$/i;
const NUMBER = String.raw`\d{1,4}(?:\s?\/\s?[a-z\d]{1,3}|\s?(?:bis|ter|rosso|[a-z]))?|snc`;
const NUMBER_LAST = new RegExp(
  String.raw`^(.*?\p{L}\.?)(?:[\s,]+(?:n[.°r]*\s*)?|(?=\d))(${NUMBER})(?:\s*,.*|\s+(?:int|scala|piano)\b.*)?$`,
  'iu',
);
const NUMBER_FIRST = new RegExp(String.raw`^(${NUMBER})[\s,]+(\p{L}.*)$`, 'iu');
const LONGEST_TOWN_NAME_WORDS = 7;

const trimmed = (text: string): string => text.replaceAll(/^[\s,;()–-]+|[\s,;()–-]+$/g, '');
const upperFirst = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
export const isStreetKind = (token: string): boolean => STREET_KINDS.has(wordsOf(token).join(''));
/** What follows is its name, and no town: Milan has a Porta Venezia, and Verona a Borgo Roma. */
export const takesAName = (token: string): boolean => /^(porta|borgo|quartiere|rione)$/i.test(token);

/** Capitalises a street typed all in one case, and leaves any other as its author wrote it. */
function capitalised(street: string): string {
  if (street !== street.toLowerCase() && street !== street.toUpperCase()) return upperFirst(street);
  return street.toLowerCase().replaceAll(/(?<![\p{L}.])\p{L}+/gu, (word, at: number) => {
    if (at > 0 && SMALL_WORD.test(word)) return word;
    return ROMAN_NUMERAL.test(word) ? word.toUpperCase() : upperFirst(word);
  });
}

export function readStreet(text: string): StreetAddress {
  const last = NUMBER_LAST.exec(text);
  const first = NUMBER_FIRST.exec(text);
  const [street = text, number] = last ? [last[1], last[2]] : [first?.[2], first?.[1]];
  if (!/\p{L}/u.test(street)) return { street: null, streetNumber: null };
  return { street: capitalised(street), streetNumber: number?.replaceAll(' ', '').toUpperCase() ?? null };
}

/** Takes the postcode and the country out, leaving a comma where the postcode stood. */
export function splitPostalCode(text: string): { postalCode: string | null; rest: string } {
  const tidy = text.replaceAll(/\s+/g, ' ').replace(COUNTRY, '');
  return { postalCode: POSTAL_CODE.exec(tidy)?.[0] ?? null, rest: trimmed(tidy.replace(POSTAL_CODE, ',')) };
}

/** A street needs a name after its kind: in "Via Roma" and "Corso di Porta" the last word is no town. */
function endsMidStreet(before: string): boolean {
  if (/[,;]\s*$/.test(before)) return false;
  const last = before.trim().split(' ').at(-1) ?? '';
  if (takesAName(last) && !before.split(' ').some(isStreetKind)) return true;
  return isStreetKind(last) || SMALL_WORD.test(last.toLowerCase());
}

function cuts(text: string, province: string | null): Reading[] {
  const tokens = text.split(/(?<=[\s,;])(?=[^\s,;])/);
  const cutAt = (at: number): [string, string] => [tokens.slice(0, at).join(''), tokens.slice(at).join('')];
  const readings = tokens
    .map((_, at) => cutAt(at))
    .slice(-LONGEST_TOWN_NAME_WORDS)
    .filter(([before]) => !endsMidStreet(before))
    .map(([before, townText]): Reading => {
      const doubtful = province === null && /^\D*\p{L} $/u.test(before);
      return { streetText: trimmed(before), townText, province, doubtful, followsStreet: before !== '' };
    });
  const streetAt = tokens.findIndex(isStreetKind);
  if (streetAt > 0) {
    const [townText, after] = cutAt(streetAt);
    readings.unshift({ streetText: trimmed(after), townText, province, doubtful: false, followsStreet: false });
  }
  return readings.filter(({ townText }) => !/\d/.test(townText));
}

/** Every plausible reading, the likeliest first: the longest town name, and a closing "MI" as a province. */
export function readingsOf(text: string): Reading[] {
  const [, beforeProvince, province] = /^(.+?)[\s,(]+([a-z]{2})$/i.exec(text) ?? [];
  const [, beforeBracket] = /^(.+?)\s*\([a-z]?$/i.exec(text) ?? [];
  return [
    ...(beforeProvince && province ? cuts(beforeProvince, province.toUpperCase()) : []),
    ...cuts(beforeBracket ?? text, null),
  ];
}
