import { foldName } from './fold.ts';

/** What was typed, without case, accents or punctuation: "dangelo" finds D'Angelo, and "Rossi, Anna" Anna Rossi. */
export const searchWords = (typed: string): string[] => foldName(typed).split(/[\s,;.-]+/);

/** A pattern with which "deluca" finds De Luca. It starts with a word, or "elena" would find Michele Nava. */
export const joinedPattern = (word: string): string | null =>
  /^[a-z]{5,}$/.test(word) ? `(^|[ -])${word.split('').join('[ -]?')}` : null;

/** Tells whether a text that `foldName` has folded holds every typed word, in any order. */
export function wordsTest(typed: string): (folded: string) => boolean {
  const words = searchWords(typed).map((word) => {
    const joined = joinedPattern(word);
    return { word, joined: joined === null ? null : new RegExp(joined) };
  });
  return (folded) => words.every(({ word, joined }) => folded.includes(word) || joined?.test(folded));
}

export const holdsWords = (text: string, typed: string): boolean => wordsTest(typed)(foldName(text));
