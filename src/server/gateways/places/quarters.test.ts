import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { GAZETTEER_FILE } from '#server/paths.ts';
import { createGazetteer } from './gazetteer.ts';
import type { Town } from './town.ts';

const places = createGazetteer();
const lookup = { locale: 'it-IT' as const };

// prettier-ignore
const SPELLINGS: Record<string, string[]> = {
  'Milano (MI)': [
    'Milano centro', 'milano  CENTRO', 'centro Milano', 'centro di Milano', 'Milano, centro', 'Milano - Centro', 'Milano (centro)',
    'Milano centro MI', 'zona Milano nord', 'Milano Navigli', 'Navigli Milano', 'Milano Isola', 'Isola, Milano', 'Milano Città Studi',
    'Milano Porta Venezia', 'Porta Venezia Milano', 'Milano Porta Genova', 'Milano Porta Romana', 'Milano San Siro', 'San Siro Milano',
    'Milano Loreto', 'Milano Lambrate', 'Milano Bicocca', 'Milano Centrale', 'Milano zona Brera', 'Milan downtown', 'Milano xyzzy',
  ],
  'Roma (RM)': [
    'Roma Prati', 'Prati Roma', 'Prati, Roma', 'Roma Prati (RM)', 'Roma, Prati, Italia', 'quartiere Prati Roma', 'Roma EUR', 'Roma nord',
    'Roma Trastevere', 'Roma San Giovanni', 'San Lorenzo Roma', 'Roma Trieste', 'Roma Monte Sacro', 'Roma Ponte Milvio', 'Roma Ostia',
    'stazione Roma Termini', 'Roma Tor Vergata', 'Roma Bologna', 'Roma Monteverde', 'Rome city centre', 'Lido di Ostia',
  ],
  'Torino (TO)': ['Torino centro', 'Torino San Salvario', 'Crocetta Torino', 'Torino Barriera di Milano', 'Torino Santa Rita', 'Torino Porta Susa'],
  'Napoli (NA)': ['Napoli Vomero', 'Vomero, Napoli', 'Napoli Chiaia', 'Napoli centro storico', 'Napoli Bagnoli'],
  'Verona (VR)': ['Verona Borgo Roma', 'Borgo Milano Verona', 'Verona Borgo Trento'],
  'Firenze (FI)': ['Firenze Santa Croce', 'Firenze Campo di Marte', 'Novoli Firenze'],
  'Bologna (BO)': ['Bologna San Donato', 'Bologna Borgo Panigale'],
  'Genova (GE)': ['Genova Nervi', 'Genova Sestri Ponente'],
  'Venezia (VE)': ['Venezia Mestre', 'Mestre centro', 'Lido di Venezia'],
  'Bari (BA)': ['Bari vecchia', 'Bari San Paolo'],
  'Bergamo (BG)': ['Bergamo alta', 'Bergamo Città Alta'],
  "Reggio nell'Emilia (RE)": ['Reggio Emilia centro'],
  "L'Aquila (AQ)": ["L'Aquila centro"],
  'La Spezia (SP)': ['La Spezia Migliarina'],
  'Ascoli Piceno (AP)': ['Ascoli centro'],
  'Iseo (BS)': ['Iseo centro', 'Iseo Clusane'],
  // Names that hold another town's, or the word for a part of one.
  'Centro Valle Intelvi (CO)': ['Centro Valle Intelvi'],
  'Torino di Sangro (CH)': ['Torino di Sangro', 'Torino di Sangro marina'],
  'Bari Sardo (NU)': ['Bari Sardo', 'centro Bari Sardo'],
  'Lucca Sicula (AG)': ['Lucca Sicula'],
  'Massa Marittima (GR)': ['Massa Marittima'],
  'Marano di Napoli (NA)': ['Marano di Napoli', 'Marano di Napoli centro', 'Marano Napoli'],
  'Piazza Armerina (EN)': ['Piazza Armerina', 'Piazza Armerina centro'],
  'Cervia (RA)': ['Milano Marittima', 'Milano Marittima centro'],
  // A town with the city of its province.
  'Sesto San Giovanni (MI)': ['Sesto San Giovanni centro', 'Sesto San Giovanni Milano', 'Sesto Milano'],
  'San Donato Milanese (MI)': ['San Donato, Milano'],
  'Rho (MI)': ['Rho Milano', 'Milano Rho', 'Rho fiera'],
  'Fiumicino (RM)': ['Roma Fiumicino'],
  // With a street.
  'Via Roma 12, Milano (MI)': ['via roma 12 milano centro', 'Via Roma 12, Milano Loreto', 'Milano centro, via Roma 12', 'Via Roma 12, Brera, Milano'],
  'Via Roma 12, 20121 Milano (MI)': ['Via Roma 12, 20121 Milano centro'],
  'Via Roma 12, 20017 Rho (MI)': ['Via Roma 12, Rho, Milano'],
  'Via Roma 12BIS, Milano (MI)': ['via roma 12 bis milano'],
  'Via Cola di Rienzo, Roma (RM)': ['via cola di rienzo roma prati'],
  'Via 4 Novembre, Milano (MI)': ['via 4 novembre milano'],
  'Via Cesare Cantù, 22100 Como (CO)': ['via cesare cantù como'],
  'Via Porta Venezia, Brescia (BS)': ['via porta venezia brescia'],
  'Via Dante 2, Atrani (SA)': ['Via Dante 2, scala B, Atrani'],
  'Foro Buonaparte 12, Milano (MI)': ['Foro Buonaparte 12 Milano'],
};

it.each(Object.entries(SPELLINGS).flatMap(([address, texts]) => texts.map((text) => [text, address])))(
  'reads "%s" as %s, and suggests it first',
  async (text, address) => {
    const place = await places.geocode(text, lookup);
    expect(place?.address).toBe(address);
    expect((await places.suggest(text, lookup))[0]?.placeId).toBe(place?.placeId);
  },
);

it.each(['centro storico', 'Porta Venezia', 'Ponte Milvio', 'Città Studi', 'Santa Rita', 'Torino di Sangor'])(
  'guesses no town for "%s"',
  async (text) => {
    expect(await places.geocode(text, lookup)).toBeNull();
  },
);

it('finds by its own name every town whose name holds a city’s', async () => {
  const towns = JSON.parse(readFileSync(GAZETTEER_FILE, 'utf8')) as Town[];
  const cities = new Set(towns.slice(0, 150).map(({ name }) => name));
  const holdingACity = towns.filter(
    ({ name }) => name.includes(' ') && name.split(/[ ']/).some((word) => cities.has(word)),
  );
  expect(holdingACity.length).toBeGreaterThan(50);
  for (const { name } of holdingACity) expect((await places.geocode(name, lookup))?.city).toBe(name);
});
