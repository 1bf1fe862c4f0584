import { easter } from 'date-easter';
import { addDays, isInRange } from '#domain/calendar.ts';
import type { Locale } from '#domain/locale.ts';
import { type Message, msg } from '#domain/message.ts';
import type { Day, DayRange } from '#domain/time.ts';
import { translate } from '#server/i18n.ts';

export interface Holiday {
  day: Day;
  name: string;
}

type Feast = [day: Day, name: Message];

// Law 260 of 1949, article 2, as amended. Law 151 of 2025 added Saint Francis.
const ON_A_DATE: [date: string, name: Message, since?: number][] = [
  ['01-01', msg('Capodanno')],
  ['01-06', msg('Epifania')],
  ['04-25', msg('Anniversario della Liberazione')],
  ['05-01', msg('Festa del lavoro')],
  ['06-02', msg('Festa della Repubblica')],
  ['08-15', msg('Assunzione')],
  ['10-04', msg('San Francesco d’Assisi'), 2026],
  ['11-01', msg('Ognissanti')],
  ['12-08', msg('Immacolata Concezione')],
  ['12-25', msg('Natale')],
  ['12-26', msg('Santo Stefano')],
];

function feastsOf(year: number): Feast[] {
  const prefix = String(year).padStart(4, '0');
  const sunday = `${prefix}-${easter(year).toString().slice(-5)}`;
  const feasts: Feast[] = [
    ...ON_A_DATE.filter(([, , since = year]) => since <= year).map(([date, name]): Feast => [
      `${prefix}-${date}`,
      name,
    ]),
    [sunday, msg('Pasqua')],
    [addDays(sunday, 1), msg('Lunedì dell’Angelo')],
  ];
  return feasts.toSorted(([a], [b]) => a.localeCompare(b));
}

const known = new Map<number, Feast[]>();

function feastsIn(range: DayRange): Feast[] {
  const feasts: Feast[] = [];
  // Every calendar that the slot loop reads passes here, so no date is parsed.
  for (let year = Number.parseInt(range.firstDay, 10); year <= Number.parseInt(range.lastDay, 10); year++) {
    const ofYear = known.get(year) ?? feastsOf(year);
    known.set(year, ofYear);
    feasts.push(...ofYear.filter(([day]) => isInRange(day, range)));
  }
  return feasts;
}

export const holidayDaysIn = (range: DayRange): Day[] => feastsIn(range).map(([day]) => day);

/** Italy's national public holidays. A town's patron saint is time off. */
export const holidaysIn = (range: DayRange, locale: Locale): Holiday[] =>
  feastsIn(range).map(([day, name]) => ({ day, name: translate(name, locale) }));
