import { addDays, yearOf } from './calendar.ts';
import { foldName } from './fold.ts';
import { isProblem } from './problems.ts';
import { readDay } from './readers.ts';
import { type Day, dayNumberOf, weekDayIndex } from './time.ts';

// Both languages are read, whichever the screen is in.
const NEAR_DAYS = ['ieri yesterday', 'oggi today', 'domani tomorrow', 'dopodomani'];
// prettier-ignore
const WEEKDAYS = ['lunedi monday', 'martedi tuesday', 'mercoledi wednesday', 'giovedi thursday', 'venerdi friday', 'sabato saturday', 'domenica sunday'];
// prettier-ignore
const MONTHS = [
  'gennaio january', 'febbraio february', 'marzo march', 'aprile april', 'maggio may', 'giugno june',
  'luglio july', 'agosto august', 'settembre september', 'ottobre october', 'novembre november', 'dicembre december',
];
/** A date with no year is the coming one, unless it is this recent. */
const LOOK_BACK_DAYS = 60;

const placeOf = (word: string, list: string[]): number => list.findIndex((names) => names.split(' ').includes(word));

function monthNumber(word: string): string {
  const place = MONTHS.findIndex((names) => word.length >= 3 && names.split(' ').some((name) => name.startsWith(word)));
  return place === -1 ? word : String(place + 1);
}

function dateOf(parts: string[]): Day | undefined {
  const reading = readDay(parts.join('/'));
  return isProblem(reading) ? undefined : reading.value;
}

/** A day as it is said at the desk: "domani", "lunedì" (the next one), "9/2", "martedì 9 feb", "9.2.27". */
export function typedDay(typed: string, today: Day): Day | undefined {
  const words = foldName(typed).match(/\p{L}+|\d+/gu) ?? [];
  const [first = ''] = words;
  const [near, weekday] = [placeOf(first, NEAR_DAYS), placeOf(first, WEEKDAYS)];
  if (words.length === 1 && near !== -1) return addDays(today, near - 1);
  if (words.length === 1 && weekday !== -1)
    return addDays(today, ((weekday - weekDayIndex(dayNumberOf(today)) + 6) % 7) + 1);

  const parts = words.slice(weekday === -1 ? 0 : 1).map((word, place) => (place === 1 ? monthNumber(word) : word));
  if (parts.length !== 2) return dateOf(parts);
  const earliest = addDays(today, -LOOK_BACK_DAYS);
  return [0, 1]
    .map((later) => dateOf([...parts, String(yearOf(earliest) + later)]))
    .find((day) => day !== undefined && day >= earliest);
}
