import { sql } from 'kysely';
import type { Suggestions } from '#contract/models/suggestions.ts';
import { wordsOf } from '#domain/fold.ts';
import type { Coordinates } from '#domain/geo.ts';
import type { Locale } from '#domain/locale.ts';
import { mayBeName, soughtWords } from '#domain/typed-words.ts';
import { precompiled } from '#server/db/precompiled.ts';
import type { Db } from '#server/db/tables.ts';
import { pictureOf } from '#server/features/accounts/files/file-urls.ts';
import { townAmong } from '#server/features/marketplace/search/typed-place.ts';
import { type Found, foundFor, type Question } from '#server/features/practice/catalogue/words/look-up.ts';
import {
  meaningWith,
  namesakesOf,
  publicMeaning,
  type Understanding,
} from '#server/features/practice/catalogue/words/meaning.ts';
import { wordList } from '#server/features/practice/text-index/terms.ts';

const SERVICES_SHOWN = sql.lit(4);
const PROFESSIONALS_SHOWN = sql.lit(5);

type Named = Omit<Suggestions['professionals'][number], 'profilePicFileId'> & { pictureId: string | null };

interface Asked extends Question {
  sought: string;
  lng: number | null;
  lat: number | null;
}

interface Offered {
  services: string[];
  professionals: Named[];
}

/** One round trip. An everyday word is `known`: it is not taken for a slip in a name. */
const lookUp = precompiled<Asked, Found & Offered>((db, asked) => {
  const query = sql<Found & Offered>`
    select found.*, to_json(suggested_services(words, known, ${SERVICES_SHOWN})) as services, to_json(array(
      select (select shown from indexed_professionals where id = suggested)
      from unnest(suggested_professionals(words, known, spot_of(${asked.lng}, ${asked.lat}), ${PROFESSIONALS_SHOWN})) suggested
    )) as professionals
    from (${foundFor(asked)}) found, (
      select words, array(select word::text from phrase_words where word = any(words)) as known
      from (select ${wordList(sql`(select ${asked.sought}::text)`)} as words offset 0) sought offset 0) typed`;
  return { compile: () => query.compile(db) };
});

/** The name matches only by holding words that mean something else, as "Rossi Fisioterapista Sciatica" does. */
function isPadded({ firstName, lastName }: Named, meaning: Understanding, sought: string[]): boolean {
  const names = [firstName, lastName].map(wordsOf);
  const words = names.flat();
  return (
    meaning.explained.some((word) => words.includes(word)) &&
    !meaning.unexplained.some((typed) => words.some((word) => word.startsWith(typed))) &&
    !names.some((name) => namesakesOf(meaning, sought).includes(name.join(' ')))
  );
}

/** The same before the word is finished: "sciat" begins only the word that a need is named by. */
function isPaddedAhead({ firstName, lastName }: Named, { needs }: Understanding, sought: string[]): boolean {
  if (needs.length === 0) return false;
  const everyday = needs.flatMap(({ phrase }) => wordsOf(phrase));
  const names = [firstName, lastName].map(wordsOf);
  const begun = names.flat().filter((word) => sought.some((typed) => word.startsWith(typed)));
  const isWholeName = names.some((name) => name.every((word) => begun.includes(word)));
  return !isWholeName && begun.length > 0 && begun.every((word) => everyday.includes(word));
}

export async function suggest(
  db: Db,
  typed: string,
  near: Coordinates | undefined,
  locale: Locale,
): Promise<Suggestions> {
  const words = soughtWords(typed);
  const [lng = null, lat = null] = near ?? [];
  const asked = { sought: mayBeName(words) ? words.join(' ') : '', lng, lat };
  const { meaning, more: found } = await meaningWith<Offered>(
    (question) => lookUp(db, { ...question, ...asked }),
    typed,
    locale,
  );
  const isNeed = meaning.emergency !== null || meaning.needs.some(({ isSure }) => isSure);
  const isLeftOut = isNeed ? isPadded : isPaddedAhead;
  const named = found?.professionals.filter((each) => !isLeftOut(each, meaning, words)) ?? [];
  const typedWords = wordsOf(typed);
  return {
    ...publicMeaning(meaning),
    namesTown: typedWords.length > 1 && townAmong(typedWords, isNeed ? meaning.explained : [], near) !== null,
    services: found?.services.map((name) => ({ name })) ?? [],
    professionals: named.map(({ pictureId, ...each }) => ({ ...each, profilePicFileId: pictureOf(pictureId) })),
  };
}
