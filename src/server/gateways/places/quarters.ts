import { wordsOf } from '#domain/fold.ts';
import { FIT, type TownIndex, type TownMatch } from './town-index.ts';
import { isCity, looseWordsOf } from './town.ts';
import { isStreetKind, takesAName } from './written-address.ts';

/** A town's name among other words: `from` is its first word, and `to` the one after its last. */
interface Mention extends TownMatch {
  from: number;
  to: number;
}

export interface TownAmongWords extends TownMatch {
  opensText: boolean;
  /** No other town is named. */
  isAlone: boolean;
}

const LONGEST_TEXT_WORDS = 10;
/** They say which part of a town, whichever town it is. */
const PART_OF_TOWN = /^(centro|storico|citta|zona|stazione|centrale|nord|sud|est|ovest|periferia|paese|marina|lido)$/;
/** Some village has each of these for a name, but in an address they are common nouns. */
const COMMON_NOUN = /^(ponte|porto|villa|isola|lago|monte|campo|scala|piano|valle|torre|colle|prati|fiera|mare)$/;

const isLinking = (word: string | undefined): boolean => word !== undefined && looseWordsOf(word).length === 0;
const isInside = (inner: Mention, outer: Mention): boolean =>
  outer.from <= inner.from && inner.to <= outer.to && outer.to - outer.from > inner.to - inner.from;

function mentionsIn(index: TownIndex, words: string[]): Mention[] {
  const mentions: Mention[] = [];
  for (let from = 0; from < words.length; from++) {
    if (takesAName(words[from - 1] ?? '') || isLinking(words[from])) continue;
    for (let to = from + 1; to <= words.length; to++) {
      const name = words.slice(from, to).join(' ');
      const others = words.toSpliced(from, to - from);
      if (PART_OF_TOWN.test(name) || others.some(isStreetKind)) continue;
      if (COMMON_NOUN.test(name) && !others.every((word) => PART_OF_TOWN.test(word))) continue;
      mentions.push(...index.called(name).map((match) => ({ ...match, from, to })));
    }
  }
  // "Torino di Sangro" does not mention Torino.
  return mentions.filter((inner) => !mentions.some((outer) => outer.fit < FIT.firstWords && isInside(inner, outer)));
}

/** "Rho Milano", "San Donato, Milano" and "Roma Fiumicino" name a town with the city of its province. */
function isPlacedBy(mention: Mention, city: Mention, length: number): boolean {
  if (city.fit !== FIT.name || !isCity(city.town) || city.town.province !== mention.town.province) return false;
  if (city.town.radiusKm <= mention.town.radiusKm) return false;
  if (mention.from === 0) return mention.to === city.from && city.to === length && mention.fit !== FIT.otherName;
  return city.from === 0 && city.to === mention.from && mention.to === length && mention.fit === FIT.name;
}

/**
 * The towns that a text names beside words that are no part of their name, as in "Milano centro" or "Prati, Roma".
 * Largest first: a quarter often shares its name with a village, as Milan's Loreto does.
 */
export function townsAmongWords(index: TownIndex, text: string): TownAmongWords[] {
  const words = wordsOf(text);
  if (words.length < 2 || words.length > LONGEST_TEXT_WORDS) return [];
  const mentions = mentionsIn(index, words);
  const placed = mentions.filter((mention) => mentions.some((city) => isPlacedBy(mention, city, words.length)));
  // Half a name, as in "Ascoli centro", counts only if nothing else needs explaining.
  const isPlain = ({ from, to }: Mention): boolean =>
    words.toSpliced(from, to - from).every((word) => PART_OF_TOWN.test(word) || isLinking(word));
  const named = mentions
    .filter((mention) => isPlain(mention) || (mention.fit < FIT.firstWords && !isLinking(words[mention.to])))
    .toSorted(
      (a, b) =>
        Number(a.fit === FIT.firstWords) - Number(b.fit === FIT.firstWords) || b.town.radiusKm - a.town.radiusKm,
    );
  return [...placed, ...named].map(({ town, fit, from, to }) => ({
    town,
    fit,
    opensText: from === 0,
    isAlone: named.every((other) => other.from === from && other.to === to),
  }));
}
