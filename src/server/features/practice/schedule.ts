import type { Schedulation } from '#contract/models/professional.ts';
import type { Db, Row } from '#server/db/tables.ts';

type Rules = Omit<Schedulation, '_id'>;

export const SCHEDULATION_COLUMNS = [
  'id',
  'days',
  'cooldownPeriod',
  'startInterval',
  'minNoticeMinutes',
  'horizonDays',
  'closesOnHolidays',
  'allowsSelfMove',
  'travelMode',
] as const;

export function schedulationOf(professional: Pick<Row<'professionals'>, 'id' | keyof Rules>): Schedulation {
  const { id, days, cooldownPeriod, startInterval, travelMode } = professional;
  const { minNoticeMinutes, horizonDays, closesOnHolidays, allowsSelfMove } = professional;
  const rules = { minNoticeMinutes, horizonDays, closesOnHolidays, allowsSelfMove };
  return { _id: id, days, cooldownPeriod, startInterval, travelMode, ...rules };
}

export async function readSchedulation(db: Db, professionalId: string): Promise<Schedulation> {
  return schedulationOf(
    await db
      .selectFrom('professionals')
      .select(SCHEDULATION_COLUMNS)
      .where('id', '=', professionalId)
      .executeTakeFirstOrThrow(),
  );
}
