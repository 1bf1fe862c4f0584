import { wordsOf } from './fold.ts';

// Which of a professional's services a search offers in one tap. Services have only a name to tell them by.

export interface Choosable {
  name: string;
  duration: number;
  price: number;
  /** Its name holds every typed word. */
  isNamed: boolean;
}

/** A speciality, or a complaint that leads to a category. */
export interface Topic {
  /** The catalogue's words that the customer's matched. */
  phrase: string | null;
  /** The speciality's names, and its everyday words. */
  names: string[];
  everydayWords: string[][];
}

export interface Wish {
  typed: string;
  /** The category's names. Every service of the trade could hold these words, so they single out none. */
  trade: string;
  /** Most wanted first. */
  topics: Topic[];
}

/** Evens out gender and number: "unghie incarnite" is "unghia incarnita". */
const stemOf = (word: string): string => (word.length > 3 ? word.replace(/h?[aeiou]+$|s$/, '') : word);

const FIRST_VISIT_WORDS = 'prima primo valutazione iniziale introduttiva conoscitivo first initial assessment';
const ANY_VISIT_WORDS = 'visita seduta colloquio consulenza consulto lezione incontro session consultation';
/** A service with one of these in its name is likely to suit anybody who needs the trade. `general_words` in SQL is the same. */
export const GENERAL_WORDS: string[] = wordsOf(`${FIRST_VISIT_WORDS} ${ANY_VISIT_WORDS}`);

const FIRST_VISIT = new Set(wordsOf(FIRST_VISIT_WORDS).map(stemOf));
const SAYS_NOTHING = new Set(
  [
    ...GENERAL_WORDS,
    ...wordsOf(`trattamento terapia percorso piano controllo individuale completo standard base minuti ora cura
      mal male dolore disturbi problemi sostegno domicilio studio treatment therapy pain problems care
      del dell dello della dei degli delle alla allo agli alle nel nella sul sulla per con una uno gli dopo and for the`),
  ].map(stemOf),
);

/** Not for a newcomer, or not for everybody: such a service is offered only to those who ask for its like. */
const RESERVED = [
  /\b(di controllo|controllo(?! d)|successiv|follow|ritocc|mantenimento|richiamo|second[ao] (visit|sedut|colloqu))/,
  /\b(pacchett|abbonament|ciclo di|package|\d+ (sedute|lezioni|ingressi|massaggi|trattamenti))/,
  /\b(bambin|bimb|neonat|lattant|pediatric|paediatric|infantil|adolescen|ragazz[io]|figli|kids?\b|child|bab(y|ies)|teen)/,
  /\b(gravidanz|incinta|gestant|prenatal|preparto|parto|postparto|allattament|pregnan)/,
  /\b(coppi[ae]|couple)/,
  /\b(anzian|senior|terza eta|elderly)/,
  /\bdiabet/,
];

/** The stems that tell one service from another. */
function tellingStems(words: string[], trade: ReadonlySet<string>): string[] {
  return words
    .filter((word) => word.length > 2 && !/^\d/.test(word))
    .map(stemOf)
    .filter((stem) => !SAYS_NOTHING.has(stem) && !isOfTrade(stem, trade));
}

/** "Fisioterapica" and "fisioterapista" are both of "Fisioterapia". */
function isOfTrade(stem: string, trade: ReadonlySet<string>): boolean {
  for (const each of trade) if (stem.startsWith(each)) return true;
  return false;
}

const tradeStems = (trade: string): Set<string> =>
  new Set(
    wordsOf(trade)
      .filter((word) => word.length > 3)
      .map(stemOf),
  );

/** Whether the words say only which trade is wanted, as "fisioterapia" and "un massaggio" do. */
export function namesTrade(typed: string, trade: string): boolean {
  const [words, stems] = [wordsOf(typed), tradeStems(trade)];
  return words.some((word) => isOfTrade(stemOf(word), stems)) && tellingStems(words, stems).length === 0;
}

/** Sets of stems, the surest sign first. A service that holds a whole set is about the topic. */
function signsOf({ phrase, names, everydayWords }: Topic, trade: ReadonlySet<string>): string[][][] {
  const stemsOf = (words: string[]): string[] => tellingStems(words, trade);
  const named = names.map((name) => stemsOf(wordsOf(name)));
  const levels = [
    [stemsOf(wordsOf(phrase ?? ''))],
    named,
    named.flat().map((stem) => [stem]),
    everydayWords.map(stemsOf),
  ];
  return levels.map((sets) => sets.filter((stems) => stems.length > 0));
}

interface Reading {
  isReserved: boolean;
  /** Lower is closer to the wish. */
  topic: number;
  isFirstVisit: boolean;
  /** How many words narrow it down: "Seduta" has none. */
  narrowness: number;
}

type Key = (number | boolean)[];

function lowest<Item>(items: readonly Item[], keyOf: (item: Item) => Key): Item | undefined {
  let best: { item: Item; key: Key } | undefined;
  for (const item of items) {
    const key = keyOf(item);
    const other = best?.key ?? [];
    const at = key.findIndex((part, index) => part !== other[index]);
    if (!best || (key[at] ?? 0) < (other[at] ?? 0)) best = { item, key };
  }
  return best?.item;
}

/** The cheapest of the shortest: if any service fits a gap, this one does. */
export const shortestOf = <Service extends Choosable>(services: readonly Service[]): Service | undefined =>
  lowest(services, ({ duration, price }) => [duration, price]);

/** `wantsTrade`: the typed words name the profession, so a service that repeats them is no better for it. */
export type Chooser = <Service extends Choosable>(
  services: readonly Service[],
  wantsTrade: boolean,
) => Service | undefined;

/**
 * The service that is called what was typed; else the one about the topic; else a first visit; else the most general.
 * Of equals, the shortest, the cheapest, and then the first given.
 */
export function chooserFor(wish: Wish): Chooser {
  const trade = tradeStems(wish.trade);
  const signs = wish.topics.flatMap((topic) => signsOf(topic, trade));
  const [main] = wish.topics;
  const asked = [wish.typed, main?.phrase ?? '', ...(main?.names ?? [])].map((text) => wordsOf(text).join(' '));
  const unasked = RESERVED.filter((pattern) => !asked.some((text) => pattern.test(text)));
  const readings = new Map<string, Reading>();

  function read(name: string): Reading {
    const words = wordsOf(name);
    const stems = tellingStems(words, trade);
    const topic = signs.findIndex((sets) => sets.some((set) => set.every((stem) => stems.includes(stem))));
    const text = words.join(' ');
    return {
      isReserved: unasked.some((pattern) => pattern.test(text)),
      topic: topic === -1 ? signs.length : topic,
      isFirstVisit: words.some((word) => FIRST_VISIT.has(stemOf(word))),
      narrowness: stems.length,
    };
  }

  return (services, wantsTrade) =>
    lowest(services, ({ name, isNamed, duration, price }) => {
      let reading = readings.get(name);
      if (!reading) readings.set(name, (reading = read(name)));
      const { isReserved, topic, isFirstVisit, narrowness } = reading;
      const isMeant = isNamed && !wantsTrade;
      // "Prima seduta di tecar" is no first visit for somebody who did not ask for it.
      const opens = isFirstVisit && (isMeant || topic < signs.length || narrowness <= 1);
      const isGeneral = narrowness === 0;
      return [
        isReserved,
        !isMeant,
        isMeant ? 0 : topic,
        !(opens && (isGeneral || isMeant)),
        !isGeneral,
        !opens,
        !isNamed,
        isMeant ? narrowness : 0,
        duration,
        price,
      ];
    });
}
