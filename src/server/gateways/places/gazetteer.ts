import { readFileSync } from 'node:fs';
import { type Coordinates, distanceKm } from '#domain/geo.ts';
import { GAZETTEER_FILE } from '#server/paths.ts';
import type { Place, PlacesGateway, PlaceSuggestion } from './places-gateway.ts';
import { indexPostcodes } from './postcodes.ts';
import { townsAmongWords } from './quarters.ts';
import { FIT, indexTowns, type TownIndex, type TownMatch } from './town-index.ts';
import { isCity, type Town } from './town.ts';
import { type Reading, readingsOf, readStreet, splitPostalCode } from './written-address.ts';

interface Found {
  town: Town;
  /** As typed, if it suits the town. */
  postalCode: string | null;
  streetText: string;
}

const SUGGESTIONS = 6;
const LONGEST_TEXT = 200;
/** Farther than this from every town's centre is sea, or abroad. */
const FARTHEST_KM = 20;
const PLACE_ID = /^town-(\d{6})-(\d{5})?-([\w-]*)$/;

const firstFilled = (lists: Found[][]): Found[] => lists.find((list) => list.length > 0) ?? [];

/** Good enough to act on without showing the person a list. */
function isSure({ town, fit }: TownMatch, { doubtful }: Reading): boolean {
  return fit <= FIT.firstWords && (!doubtful || isCity(town));
}

/** Best first. Words are set aside as a quarter only when together they begin no town's name. */
function townsIn(index: TownIndex, { townText, followsStreet, doubtful }: Reading): TownMatch[] {
  const whole = index.named(townText).toSorted((a, b) => a.fit - b.fit);
  if (whole.some(({ fit }) => fit <= FIT.beginning)) return whole;
  const among = townsAmongWords(index, townText);
  const [best] = among;
  if (!best || (followsStreet && !best.opensText) || (doubtful && !(best.isAlone && isCity(best.town)))) return whole;
  return [...among.filter(({ opensText }) => opensText || !followsStreet), ...whole];
}

function placeOf({ town, postalCode: typed, streetText }: Found): Place {
  const { street, streetNumber } = readStreet(streetText);
  const [onlyCode = null] = town.postalCodes.length === 1 ? town.postalCodes : [];
  const postalCode = typed ?? onlyCode;
  const locality = joined([street || typed ? postalCode : null, town.name, `(${town.province})`], ' ');
  const encodedStreet = Buffer.from(streetText).toString('base64url');
  return {
    address: joined([joined([street, streetNumber], ' '), locality], ', '),
    placeId: `town-${town.code}-${typed ?? ''}-${encodedStreet}`,
    coordinates: town.coordinates,
    approximate: true,
    country: 'IT',
    region: town.region,
    province: town.province,
    city: town.name,
    postalCode,
    street,
    streetNumber,
  };
}

function joined(parts: (string | null)[], separator: string): string {
  return parts.filter(Boolean).join(separator);
}

function suggestionOf(found: Found): PlaceSuggestion {
  const { placeId, street, streetNumber, postalCode } = placeOf(found);
  const { name, province, region } = found.town;
  const town = joined([found.postalCode && postalCode, name, `(${province})`], ' ');
  return street
    ? { placeId, main: joined([street, streetNumber], ' '), secondary: town }
    : { placeId, main: town, secondary: region };
}

/** Resolves addresses to the centre of their comune, with no outside service. */
export function createGazetteer(): PlacesGateway {
  // The build writes this file, largest town first.
  const towns = JSON.parse(readFileSync(GAZETTEER_FILE, 'utf8')) as Town[];
  const index = indexTowns(towns);
  const postcodes = indexPostcodes(towns);

  const foundIn = (town: Town, typed: string | null, streetText: string): Found => ({
    town,
    postalCode: typed !== null && postcodes.suits(town, typed) ? typed : null,
    streetText,
  });

  /** Best first. */
  function find(text: string, accepts: (match: TownMatch, reading: Reading) => boolean): Found[] {
    const { postalCode, rest } = splitPostalCode(text.slice(0, LONGEST_TEXT).replaceAll(/\p{C}/gu, ' '));
    const hasPostalCode = (town: Town): boolean => postalCode !== null && town.postalCodes.includes(postalCode);
    // A province's digits are too weak a sign to back a name that is only begun.
    const isConfirmed = ({ town, fit }: TownMatch): boolean =>
      postalCode !== null && postcodes.suits(town, postalCode) && (hasPostalCode(town) || fit <= FIT.firstWords);
    // In "Via Giuseppe Verdi 20121" the last word belongs to the street, whichever town it also names.
    const postalCodeCloses = postalCode !== null && text.trim().endsWith(postalCode);
    const isOfStreet = ({ town }: TownMatch, { doubtful }: Reading): boolean =>
      postalCodeCloses && doubtful && !postcodes.isOfProvince(town, postalCode);

    const readings = readingsOf(rest).map((reading) => ({
      reading,
      matches: townsIn(index, reading).filter(
        ({ town }) => reading.province === null || town.province === reading.province,
      ),
    }));
    const those = (keeps: typeof accepts): Found[][] =>
      readings.map(({ reading, matches }) =>
        matches
          .filter((match) => keeps(match, reading))
          .map(({ town }) => foundIn(town, postalCode, reading.streetText)),
      );
    const confirmed = those(isConfirmed).flat();
    const byName = those((match, reading) => accepts(match, reading) && !isOfStreet(match, reading));
    const byPostalCode = towns.filter(hasPostalCode).map((town): Found => ({ town, postalCode, streetText: rest }));
    const found = firstFilled([confirmed, postalCodeCloses ? byPostalCode : [], ...byName, byPostalCode]);
    return [...Map.groupBy(found, ({ town }) => town).values()].flatMap((same) => same.slice(0, 1));
  }

  function beginningPostalCode(digits: string): Found[] {
    return towns.flatMap((town) => {
      const postalCode = town.postalCodes.find((code) => code.startsWith(digits));
      return postalCode ? [{ town, postalCode, streetText: '' }] : [];
    });
  }

  function nearest(coordinates: Coordinates): Town | null {
    let best: { town: Town | null; km: number } = { town: null, km: Infinity };
    for (const town of towns) {
      const km = distanceKm(coordinates, town.coordinates);
      if (km <= FARTHEST_KM && km - town.radiusKm < best.km) best = { town, km: km - town.radiusKm };
    }
    return best.town;
  }

  return {
    provider: 'gazetteer',
    async suggest(text) {
      const found = /^\s*\d{2,4}\s*$/.test(text) ? beginningPostalCode(text.trim()) : find(text, () => true);
      return found.slice(0, SUGGESTIONS).map(suggestionOf);
    },
    async read(placeId) {
      const [, code, postalCode = null, street = ''] = PLACE_ID.exec(placeId) ?? [];
      const town = towns.find((each) => each.code === code);
      const streetText = Buffer.from(street, 'base64url').toString().replaceAll(/\p{C}/gu, '').slice(0, LONGEST_TEXT);
      return town ? placeOf(foundIn(town, postalCode, streetText)) : null;
    },
    async geocode(text) {
      const [best] = find(text, isSure);
      return best ? placeOf(best) : null;
    },
    async reverse(coordinates) {
      const town = nearest(coordinates);
      return town && placeOf({ town, postalCode: null, streetText: '' });
    },
  };
}
