import { ageOn } from '#domain/client-details.ts';
import { type ColumnMeaning, namesClient } from '#domain/client-import.ts';
import type { Day } from '#domain/time.ts';
import { kindOf } from './headings.ts';
import * as looks from './likeness.ts';
import { mostly } from './likeness.ts';
import type { Column } from './sheet.ts';

export interface Sampled {
  index: number;
  heading: string;
  samples: string[];
}

/** With no meaning while nothing has explained the column. */
interface Guess extends Sampled {
  meaning?: ColumnMeaning;
  isUnsure: boolean;
}

/** Dates that are mostly this many years back are births rather than visits. */
const BIRTHS_YEARS_BACK = 20;
/** How many columns after the street the rest of an address is looked for. */
const ADDRESS_SPAN = 5;
const MANY_COLUMNS = new Set<ColumnMeaning | undefined>([undefined, 'phone', 'email', 'notes', 'ignore']);

function settle(guess: Guess | undefined, meaning: ColumnMeaning | undefined, isUnsure: boolean): void {
  if (guess) Object.assign(guess, { meaning, isUnsure });
}

/** A heading is believed unless its cells say otherwise. */
function byHeading(column: Sampled): Guess {
  const { heading, samples } = column;
  const kind = kindOf(heading);
  const meaning = kind === 'mobile' ? 'phone' : kind === 'middleName' ? 'firstName' : kind;
  const isBelied =
    (namesClient(meaning) && !mostly(samples, looks.hasWord)) ||
    (meaning === 'phone' && mostly(samples, (cell) => looks.isEmail(cell) || /^\d{1,4}\D{0,3}$/.test(cell))) ||
    ((meaning === 'email' || meaning === 'street') && mostly(samples, looks.isPhone)) ||
    (meaning === 'street' && mostly(samples, looks.isEmail));
  // "Telefono (medico)" may be somebody else's.
  const isQualified = heading.includes('(') && meaning !== undefined && meaning !== 'notes' && !namesClient(meaning);
  return { ...column, meaning: isBelied ? undefined : meaning, isUnsure: isBelied || isQualified };
}

/** Of "Nome" and "Nome (genitore)", the plain one is the client's. A middle name is no rival of the first. */
function keepOneOfEach(guesses: Guess[]): void {
  const rivals = guesses.filter(({ meaning }) => !MANY_COLUMNS.has(meaning));
  const rank = ({ heading, samples }: Guess): number =>
    Number(heading.includes('(')) * 2 - looks.shareOf(samples, looks.isWordsAlone);
  for (const alike of Map.groupBy(rivals, ({ heading }) => kindOf(heading)).values()) {
    for (const loser of alike.toSorted((a, b) => rank(a) - rank(b)).slice(1)) settle(loser, 'notes', true);
  }
}

function byContent(guess: Guess, guesses: Guess[], today: Day): void {
  const { heading, samples } = guess;
  // Cells show that it is a phone, and not whose: the words of "Tel. medico" that we do not know may say so.
  const saysMore = heading !== '' && (!kindOf(heading) || heading.includes('('));
  const isTaken = (meaning: ColumnMeaning): boolean => guesses.some((other) => other.meaning === meaning);
  const takeIfFree = (meaning: ColumnMeaning): void => settle(guess, isTaken(meaning) ? 'notes' : meaning, true);
  const isLongAgo = (cell: string): boolean => ageOn(today, looks.pastDayIn(cell, today) ?? today) >= BIRTHS_YEARS_BACK;

  if (samples.every(looks.isAddressBookLabel)) settle(guess, 'ignore', false);
  else if (mostly(samples, looks.isEmail)) settle(guess, 'email', saysMore || isTaken('email'));
  else if (mostly(samples, looks.isPhone))
    settle(guess, 'phone', saysMore || isTaken('phone') || !mostly(samples, looks.isMobile));
  else if (mostly(samples, looks.isFiscalCode)) takeIfFree('fiscalCode');
  else if (mostly(samples, looks.isStreet)) takeIfFree('street');
  else if (mostly(samples, isLongAgo)) takeIfFree('birthDate');
  // The births of children look like the dates of visits.
  else if (mostly(samples, (cell) => Boolean(looks.pastDayIn(cell, today))))
    settle(guess, 'notes', !isTaken('birthDate'));
}

/** A short number means something only beside a street or a phone. */
function byNeighbours(guesses: Guess[]): void {
  const has = (meaning: ColumnMeaning): boolean => guesses.some((guess) => guess.meaning === meaning);
  const take = (among: Guess[], meaning: ColumnMeaning, test: (cell: string) => boolean, isUnsure = false): void => {
    if (!has(meaning))
      settle(
        among.find((guess) => !guess.meaning && mostly(guess.samples, test)),
        meaning,
        isUnsure,
      );
  };

  const street = guesses.findIndex(({ meaning }) => meaning === 'street');
  const after = street < 0 ? [] : guesses.slice(street + 1, street + 1 + ADDRESS_SPAN);
  if (mostly(guesses[street]?.samples ?? [], (cell) => !/\d\D{0,4}$/.test(cell)))
    take(after.slice(0, 1), 'streetNumber', looks.isStreetNumber);
  take(after, 'postalCode', (cell) => /^\d{5}$/.test(cell));
  take(after, 'province', looks.isProvince);
  if (has('postalCode') || has('province')) take(after, 'city', looks.isWordsAlone, true);

  for (const [at, guess] of guesses.entries()) {
    const phone = guesses[at + 1];
    if (guess.meaning || phone?.meaning !== 'phone') continue;
    // A spreadsheet turns "02" into 2, which only numbers that lack their beginning tell from a count.
    const prefix = mostly(phone.samples, looks.isPhone) ? /^(\+\d{1,3}|00\d{2,3})$/ : /^\+?\d{1,4}$/;
    if (mostly(guess.samples, (cell) => prefix.test(cell)))
      settle(guess, 'phonePrefix', !mostly(guess.samples, (cell) => /^[+0]/.test(cell)));
  }
}

/** With no heading to go by: the first column of words, and the next too if each holds half a name. */
function findName(guesses: Guess[]): void {
  const isFree = (guess?: Guess): guess is Guess => !guess?.meaning && mostly(guess?.samples ?? [], looks.isWordsAlone);
  const at = guesses.findIndex(isFree);
  if (at < 0) {
    // Codes are better than no names at all.
    const headed = guesses.find(
      ({ meaning, heading }) => !meaning && /^(full|first|last)Name$/.test(kindOf(heading) ?? ''),
    );
    return settle(headed, 'fullName', false);
  }
  const [first, second] = [guesses[at], guesses[at + 1]];
  const isHalved = first && isFree(second) && mostly(first.samples, (cell) => !cell.includes(' '));
  settle(first, isHalved ? 'firstName' : 'fullName', true);
  if (isHalved) settle(second, 'lastName', true);
}

/** What nothing explains goes to the notes. */
export function guessColumns(columns: Sampled[], today: Day): Column[] {
  const guesses = columns.map(byHeading);
  keepOneOfEach(guesses);
  for (const guess of guesses) if (!guess.meaning) byContent(guess, guesses, today);
  byNeighbours(guesses);
  if (!guesses.some(({ meaning }) => namesClient(meaning))) findName(guesses);
  return guesses.map(({ index, heading, meaning = 'notes', isUnsure }) => ({ index, heading, meaning, isUnsure }));
}
