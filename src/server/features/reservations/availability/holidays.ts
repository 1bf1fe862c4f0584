import { isInRange } from '#domain/calendar.ts';
import type { Locale } from '#domain/locale.ts';
import { type Day, dayOf, type DayRange } from '#domain/time.ts';

export interface Holiday {
  day: Day;
  name: string;
}

const known = new Map<string, Promise<Holiday[]>>();

async function computeYear(year: number, locale: Locale): Promise<Holiday[]> {
  // It carries every country's rules, so it is loaded only when first needed.
  const { default: Holidays } = await import('date-holidays');
  const holidays = new Holidays('IT', { types: ['public'] }).getHolidays(year, locale.slice(0, 2));
  return holidays.map(({ start, name }) => ({ day: dayOf(start.getTime()), name }));
}

/** Italy's national public holidays. A town's patron saint is time off. */
export async function holidaysIn(range: DayRange, locale: Locale): Promise<Holiday[]> {
  const holidays: Holiday[] = [];
  // Every calendar that the slot loop reads passes here, so no date is parsed.
  for (let year = Number.parseInt(range.firstDay, 10); year <= Number.parseInt(range.lastDay, 10); year++) {
    const key = `${year} ${locale}`;
    const ofYear = known.get(key) ?? computeYear(year, locale);
    known.set(key, ofYear);
    holidays.push(...(await ofYear).filter(({ day }) => isInRange(day, range)));
  }
  return holidays;
}
