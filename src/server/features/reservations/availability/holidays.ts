import type { Locale } from '#domain/locale.ts';
import type { Day, DayRange } from '#domain/time.ts';

export interface Holiday {
  day: Day;
  name: string;
}

const known = new Map<string, Promise<Holiday[]>>();

async function computeYear(year: number, locale: Locale): Promise<Holiday[]> {
  // It carries every country's rules, so it is loaded only when first needed.
  const { default: Holidays } = await import('date-holidays');
  const holidays = new Holidays('IT', { types: ['public'] }).getHolidays(year, locale.slice(0, 2));
  return holidays.map(({ date, name }) => ({ day: date.slice(0, 10), name }));
}

/** Italy's national public holidays. A town's patron saint is time off. */
export async function holidaysIn({ firstDay, lastDay }: DayRange, locale: Locale): Promise<Holiday[]> {
  const holidays: Holiday[] = [];
  for (let year = Number.parseInt(firstDay, 10); year <= Number.parseInt(lastDay, 10); year++) {
    const key = `${year} ${locale}`;
    const ofYear = known.get(key) ?? computeYear(year, locale);
    known.set(key, ofYear);
    holidays.push(...(await ofYear).filter(({ day }) => day >= firstDay && day <= lastDay));
  }
  return holidays;
}
