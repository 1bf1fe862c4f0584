import type { Need } from '#contract/models/meaning.ts';
import { wordsOf } from '#domain/fold.ts';
import type { Coordinates } from '#domain/geo.ts';
import type { Locale } from '#domain/locale.ts';
import { namesTrade } from '#domain/service-choice.ts';
import { soughtWords } from '#domain/typed-words.ts';
import type { Db } from '#server/db/tables.ts';
import { meaningOf, namesakesOf, type Understanding } from '#server/features/practice/catalogue/words/meaning.ts';
import {
  allOf,
  type OfferWord,
  type Terms,
  termsOf,
  type TextQuery,
} from '#server/features/practice/text-index/terms.ts';
import type { NamedTown } from './towns.ts';
import { readPlaceWords, townAmong } from './typed-place.ts';

export interface SoughtName {
  loose: TextQuery;
  /** With no word taken for a start or a slip. */
  whole: TextQuery | null;
  /** Nothing else accounts for the words, so those who bear it come first however far they are. */
  leads: boolean;
  /** Otherwise, only those in reach whose whole first name or surname is one of these come first. */
  namesakes: string[];
  /** It counts only within the needs' categories, as in "sciatica rossi". */
  isWithinNeeds: boolean;
}

/** What typed words ask for. Any of its readings may find somebody. */
export interface Question {
  /** What is wanted, without where. */
  wanted: string;
  needs: Need[];
  /** What the words surely tell of. Null: the needs are guesses, or there are none. */
  kind: 'complaint' | 'trade' | null;
  name: SoughtName | null;
  /** The words, as a profession or a service's name would hold them. */
  offer: TextQuery | null;
  /** The category, if the words say no more than its name. */
  tradeId: string | null;
  town: NamedTown | null;
  isAtHome: boolean;
  /** The words say only where: everybody there will do. */
  isOnlyPlace: boolean;
}

/** In a longer sentence, a word that means nothing to us is seldom somebody's name. */
const MOST_WORDS_BESIDE_NAME = 2;

async function nameIn(
  db: Db,
  terms: Terms,
  meaning: Understanding,
  wanted: string[],
  hasOffer: boolean,
): Promise<SoughtName | null> {
  const sought = soughtWords(wanted.join(' '));
  const leftover = meaning.unexplained.filter((word) => sought.includes(word) || wanted.length === 0);
  const isUnaccounted = leftover.length > 0 || !meaning.needs.some(({ isSure }) => isSure);
  if (terms.name) {
    const leads = isUnaccounted && (terms.wholeName !== null || !hasOffer);
    return {
      loose: terms.name,
      whole: terms.wholeName,
      leads,
      namesakes: namesakesOf(meaning, wanted),
      isWithinNeeds: false,
    };
  }
  const beside = sought.length - leftover.length;
  const isWithinNeeds = meaning.needs.length > 0;
  if (hasOffer || leftover.length === 0 || beside === 0 || (isWithinNeeds && beside > MOST_WORDS_BESIDE_NAME))
    return null;
  const { wholeName } = await termsOf(db, leftover.join(' '), leftover);
  return wholeName ? { loose: wholeName, whole: wholeName, leads: true, namesakes: [], isWithinNeeds } : null;
}

/** With nothing to back it, a slip in the first letters is more often another word: a dentista is no dietista. */
const withoutFarSlip = ({ word, query }: OfferWord): OfferWord => ({
  word,
  query: query?.includes(`'${word.slice(0, 3)}`) ? query : null,
});

/** PostgreSQL gives "viso" the stem of "visita", so alone it would name every first visit. */
const SHARES_STEM = /^vis[oi]$/;

export async function understand(db: Db, typed: string, locale: Locale, near?: Coordinates): Promise<Question> {
  const meaning = await meaningOf(db, typed, locale);
  const { words, isAtHome } = readPlaceWords(typed, meaning.tradeWords);
  const isSure = meaning.needs.some((need) => need.isSure);
  const explained = isSure ? meaning.explained : [];
  const saysWhere = words.length < wordsOf(typed).length;
  const terms = await termsOf(db, saysWhere ? words.join(' ') : typed, explained);

  const typedTown = townAmong(words, explained, near);
  const placed = typedTown && (typedTown.isCertain || !terms.wholeName) ? typedTown : null;
  const wanted = placed?.rest ?? words;
  const all = terms.words
    .filter(({ word }) => wanted.includes(word))
    .map((each) => (meaning.needs.length > 0 ? each : withoutFarSlip(each)));
  const telling = all.filter(({ word }) => meaning.explained.includes(word) || meaning.unexplained.includes(word));
  const offerWords = allOf(all) ? all : telling;
  const offered = offerWords.map(({ word }) => word).join(' ');
  const offer = isSure && SHARES_STEM.test(offered) ? null : allOf(offerWords);

  const name = await nameIn(db, terms, meaning, wanted, offer !== null);
  // "Mario Rossi" is no slip for a complaint, and "Alessia Rizo" is not the start of one.
  const isName = name?.whole || (name?.leads && meaning.unexplained.length > 0);
  const needs = isName ? meaning.needs.filter((need) => need.isSure) : meaning.needs;
  const [main] = needs;
  const kind = meaning.tradeWords.length > 0 ? 'trade' : 'complaint';
  return {
    wanted: wanted.join(' '),
    needs,
    kind: isSure ? kind : null,
    name,
    offer,
    tradeId: main && !main.tagId && namesTrade(offered, main.categoryName) ? main.categoryId : null,
    // In "Anna Ferrara" there is nothing to look for in Ferrara.
    town: placed && (main || offer || wanted.length === 0) ? placed.town : null,
    isAtHome,
    isOnlyPlace: wanted.length === 0 && (placed !== null || saysWhere),
  };
}
