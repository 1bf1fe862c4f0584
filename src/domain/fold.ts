/** Lower case, with no accents. `folded` is the same in SQL, and so is the column `clients.folded_name`. */
export const fold = (text: string): string =>
  text
    .normalize('NFD')
    .replaceAll(/[\u0300-\u036F]/g, '')
    .replaceAll('’', "'")
    .toLowerCase();

/** What keyboards give for an apostrophe, which also stands in for an accent: "Niccolo'". */
export const APOSTROPHES = "'’‘`´ʼ";
const ANY_APOSTROPHE = new RegExp(`[${APOSTROPHES}]`, 'g');

/** Folded, and with no apostrophe: D'Angelo is "dangelo". */
export const foldName = (text: string): string => fold(text).replaceAll(ANY_APOSTROPHE, '');

/** Folded words, with no punctuation. The streets of South Tyrol are spelt with "ß" or "ss". */
export function wordsOf(text: string): string[] {
  const plain = fold(text).replaceAll('ß', 'ss');
  return plain.match(/[\p{L}\d]+/gu) ?? [];
}
