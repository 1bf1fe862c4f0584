import { foldName } from './fold.ts';

/** What was typed, without case, accents or punctuation: "dangelo" finds D'Angelo, and "Rossi, Anna" Anna Rossi. */
export const searchWords = (typed: string): string[] => foldName(typed).split(/[\s,;.-]+/);

/** A pattern with which "deluca" finds De Luca. It starts with a word, or "elena" would find Michele Nava. */
export const joinedPattern = (word: string): string | null =>
  /^[a-z]{5,}$/.test(word) ? `(^|[ -])${word.split('').join('[ -]?')}` : null;

/** Whether `text` holds every typed word, in any order. */
export function holdsWords(text: string, typed: string): boolean {
  const searched = foldName(text);
  return searchWords(typed).every((word) => {
    const joined = joinedPattern(word);
    return searched.includes(word) || (joined !== null && new RegExp(joined).test(searched));
  });
}
