import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { distanceKm } from '#domain/geo.ts';
import { GAZETTEER_FILE } from '#server/paths.ts';
import { createGazetteer } from './gazetteer.ts';

const places = createGazetteer();
const lookup = { locale: 'it-IT' };
const suggested = async (text) => (await places.suggest(text, lookup)).map(({ main }) => main);

it.each([
  ['Via Roma 12, Forli', 'Via Roma 12, Forlì (FC)'],
  ['20121', '20121 Milano (MI)'],
  ['milano', 'Milano (MI)'],
  ['MILANO (MI)', 'Milano (MI)'],
  ['Milan, Italy', 'Milano (MI)'],
  ['via roma 12 milano', 'Via Roma 12, Milano (MI)'],
  ['via milano roma', 'Via Milano, Roma (RM)'],
  ['Milano, via Torino 4', 'Via Torino 4, Milano (MI)'],
  ['Milano via Torino', 'Via Torino, Milano (MI)'],
  ['Corso Buenos Aires, 5 - 20124 Milano', 'Corso Buenos Aires 5, 20124 Milano (MI)'],
  ['Via Nazionale, 10, 00184 Roma RM, Italia', 'Via Nazionale 10, 00184 Roma (RM)'],
  ['VIA XX SETTEMBRE N. 3/a GENOVA', 'Via XX Settembre 3/A, Genova (GE)'],
  ['via 4 novembre 7 bis, torino', 'Via 4 Novembre 7BIS, Torino (TO)'],
  ['Via Dante 2, scala B, Napoli', 'Via Dante 2, Napoli (NA)'],
  ['12 Via del Corso, Rome', 'Via del Corso 12, Roma (RM)'],
  ['Via Gran San Bernardo 20154', 'Via Gran San Bernardo, 20154 Milano (MI)'],
  ['corso italia 20122', 'Corso Italia, 20122 Milano (MI)'],
  ['Via Verdi 1, 20121 Roma', 'Via Verdi 1, Roma (RM)'],
  ['via verdi 1 san donato milanese', 'Via Verdi 1, San Donato Milanese (MI)'],
  ['via verdi 1 sesto san giovanni', 'Via Verdi 1, 20099 Sesto San Giovanni (MI)'],
  ['00184', '00184 Roma (RM)'],
  ['33170', '33170 Pordenone (PN)'],
  ['Via Verdi Milano 20100', 'Via Verdi, Milano (MI)'],
  // Of a small town's postcode, only the province's digits are checked.
  ['Via Verdi 1, 20097 San Donato', 'Via Verdi 1, 20097 San Donato Milanese (MI)'],
  ['via verdi gorgonzola 20064', 'Via Verdi, 20064 Gorgonzola (MI)'],
  ['Via Verdi 1, 08013 Bosa', 'Via Verdi 1, 08013 Bosa (OR)'],
  ['Via Verdi 1, 10064 Gorgonzola', 'Via Verdi 1, Gorgonzola (MI)'],
  ['Via Verdi 1, 20121 Gorgonzola', 'Via Verdi 1, Gorgonzola (MI)'],
  ['Reggio Emilia', "Reggio nell'Emilia (RE)"],
  ['reggio calabria', 'Reggio di Calabria (RC)'],
  ["L'aquila", "L'Aquila (AQ)"],
  ['laquila', "L'Aquila (AQ)"],
  ['S. Giovanni Rotondo', 'San Giovanni Rotondo (FG)'],
  ['Bozen', 'Bolzano (BZ)'],
  ['Mestre', 'Venezia (VE)'],
  ['Bazzano', 'Valsamoggia (BO)'],
  ['Castro', 'Castro (LE)'],
  ['castro bg', 'Castro (BG)'],
  ['24063 Castro', '24063 Castro (BG)'],
])('reads %s as %s', async (text, address) => {
  const place = await places.geocode(text, lookup);
  expect(place).toMatchObject({ address, approximate: true });
  const [first] = await places.suggest(text, lookup);
  expect(await places.read(first.placeId, lookup)).toEqual(place);
  expect(await places.geocode(address, lookup)).toMatchObject({ city: place.city, street: place.street });
});

it('gives every part of an address, at the centre of its town', async () => {
  const place = await places.geocode('Corso Buenos Aires, 5 - 20124 Milano', lookup);
  expect(place).toMatchObject({
    street: 'Corso Buenos Aires',
    streetNumber: '5',
    postalCode: '20124',
    city: 'Milano',
    province: 'MI',
    region: 'Lombardia',
  });
  expect(distanceKm(place.coordinates, [9.19, 45.4642])).toBeLessThan(1);
});

it('suggests larger towns first while a name is being typed', async () => {
  expect((await suggested('mil')).slice(0, 2)).toEqual(['Milano (MI)', 'Milazzo (ME)']);
  expect((await suggested('reggio')).slice(0, 2)).toEqual(['Reggio di Calabria (RC)', "Reggio nell'Emilia (RE)"]);
  expect((await suggested('sant angelo'))[0]).toBe("Sant'Angelo Lodigiano (LO)");
  expect((await suggested('san d'))[0]).toBe('San Donà di Piave (VE)');
  expect((await suggested('201'))[0]).toBe('20121 Milano (MI)');
  expect((await places.suggest('Via Roma 12, Bol', lookup))[0]).toMatchObject({ secondary: 'Bologna (BO)' });
});

it.each(['Roma', 'Milano', 'Torino', 'Bari', 'Bologna', 'Napoli'])(
  'offers %s from its third letter on',
  async (name) => {
    for (let length = 3; length <= name.length; length++) {
      expect((await suggested(name.slice(0, length))).join()).toContain(`${name} (`);
    }
  },
);

it.each(['Via Roma', 'via roma 12', 'Corso di Porta Romana', 'Via Giuseppe Verdi', 'zzzz', '99999', '', ' , '])(
  'names no town for "%s"',
  async (text) => {
    expect(await places.geocode(text, lookup)).toBeNull();
  },
);

it.each(['20064', 'Via Roma 12, 20064', 'Via Nuova Cremona 20064'])(
  'guesses no town from the postcode of a small one, in "%s"',
  async (text) => {
    expect(await places.geocode(text, lookup)).toBeNull();
    expect(await suggested(text)).toEqual([]);
  },
);

it('has postcodes for every city, none of them shared, and one postal area for each province', () => {
  const towns = JSON.parse(readFileSync(GAZETTEER_FILE, 'utf8'));
  const codes = towns.flatMap(({ postalCodes }) => postalCodes);
  expect(new Set(codes).size).toBe(codes.length);
  expect(towns.filter((town) => town.radiusKm > 1.2 && town.postalCodes.length === 0)).toEqual([]);
  for (const [province, its] of Map.groupBy(towns, (town) => town.province)) {
    const areas = new Set(its.flatMap(({ postalCodes }) => postalCodes.map((code) => code.slice(0, 2))));
    expect(areas.size, province).toBe(1);
  }
});

it('names the town at a position, and none at sea or far abroad', async () => {
  expect(await places.reverse([9.2345, 45.4845], lookup)).toMatchObject({ city: 'Milano' });
  expect(await places.reverse([9.2744, 45.5845], lookup)).toMatchObject({ city: 'Monza' });
  expect(await places.reverse([11, 40], lookup)).toBeNull();
  expect(await places.reverse([2.35, 48.85], lookup)).toBeNull();
});

it('can read back whatever it suggests, and no made-up id', async () => {
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: 'binary' }), async (text) => {
      expect(await places.read(text, lookup)).toBeNull();
      for (const { placeId } of await places.suggest(`${text}, Parma`, lookup)) {
        expect(await places.read(placeId, lookup)).toMatchObject({ placeId });
      }
    }),
    { seed: 1, numRuns: 100 },
  );
});
