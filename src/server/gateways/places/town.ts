import { wordsOf } from '#domain/fold.ts';
import type { Coordinates } from '#domain/geo.ts';

/** One comune, as the build writes it to the gazetteer file. */
export interface Town {
  /** The ISTAT code. */
  code: string;
  name: string;
  /** English, German and former names, and the villages within a merged comune. */
  otherNames: string[];
  province: string;
  region: string;
  /** Empty but for provincial capitals and the larger towns. */
  postalCodes: string[];
  coordinates: Coordinates;
  /** A guess from the population, so that a city's outskirts are not given to the village next door. */
  radiusKm: number;
}

/** That of a town of about 45,000 people. */
const CITY_RADIUS_KM = 1.2;

export const isCity = (town: Town): boolean => town.radiusKm >= CITY_RADIUS_KM;

const SAINTS = new Set(['s', 'san', 'sant', 'santa', 'santo']);
const LINKING_WORD = /^(d|di|de|del|dell|della|dei|in|nel|nell|sul|sull|sulla|al|all|e|ed|con)$/;

/** Evens out what people and data sets spell freely: "Reggio nell'Emilia" and "Reggio Emilia", "S." and "Santa". */
export function looseWordsOf(text: string): string[] {
  return wordsOf(text)
    .filter((word) => !LINKING_WORD.test(word))
    .map((word) => (SAINTS.has(word) ? 'san' : word.replaceAll('j', 'i')));
}
