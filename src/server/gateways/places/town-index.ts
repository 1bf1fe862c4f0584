import { wordsOf } from '#domain/fold.ts';
import { looseWordsOf, type Town } from './town.ts';

/** How well a text names a town; lower is better. */
export const FIT = { name: 0, otherName: 1, firstWords: 2, beginning: 3, faint: 4 } as const;

export interface TownMatch {
  town: Town;
  fit: number;
}

interface Spelling {
  town: Town;
  official: boolean;
  letters: string;
  looseWords: string;
}

export interface TownIndex {
  /** The towns that the text names or begins to name, in the order they were given. */
  named(text: string): TownMatch[];
  /** Those of them whose name, or its first words, the text has in full. Far quicker. */
  called(text: string): TownMatch[];
}

const spell = (text: string): Pick<Spelling, 'letters' | 'looseWords'> => ({
  letters: wordsOf(text).join(''),
  looseWords: ` ${looseWordsOf(text).join(' ')}`,
});

const firstWordOf = (looseWords: string): string => looseWords.split(' ', 2)[1] ?? '';

function matchesAmong(spellings: Iterable<Spelling>, text: string): TownMatch[] {
  const { letters, looseWords } = spell(text);
  if (letters === '') return [];
  // The loose form would drop the "d" of a half-typed "San Donato".
  const loose = letters.length > 3 && looseWordsOf(wordsOf(text).at(-1) ?? '').length > 0;
  const matches: TownMatch[] = [];
  for (const spelling of spellings) {
    const { town, official } = spelling;
    const at = loose ? spelling.looseWords.indexOf(looseWords) : -1;
    if (spelling.letters === letters || (loose && spelling.looseWords === looseWords)) {
      matches.push({ town, fit: official ? FIT.name : FIT.otherName });
    } else if (at === 0 && spelling.looseWords[looseWords.length] === ' ') {
      matches.push({ town, fit: official ? FIT.firstWords : FIT.faint });
    } else if (at === 0 || spelling.letters.startsWith(letters)) {
      matches.push({ town, fit: official ? FIT.beginning : FIT.faint });
    } else if (at > 0) {
      matches.push({ town, fit: FIT.faint });
    }
  }
  return matches;
}

export function indexTowns(towns: Town[]): TownIndex {
  const spellings = towns.flatMap((town) =>
    [town.name, ...town.otherNames].map((name): Spelling => ({ town, official: name === town.name, ...spell(name) })),
  );
  const byLetters = Map.groupBy(spellings, ({ letters }) => letters);
  const byFirstWord = Map.groupBy(spellings, ({ looseWords }) => firstWordOf(looseWords));

  return {
    named: (text) => matchesAmong(spellings, text),
    called(text) {
      const { letters, looseWords } = spell(text);
      const likely = new Set([...(byLetters.get(letters) ?? []), ...(byFirstWord.get(firstWordOf(looseWords)) ?? [])]);
      return matchesAmong(likely, text).filter(({ fit }) => fit <= FIT.firstWords);
    },
  };
}
