import type { Schedulation } from '#contract/models/professional.ts';
import type { Db, Row } from '#server/db/tables.ts';

type Rules = Omit<Schedulation, '_id'>;

export const SCHEDULATION_COLUMNS = [
  'id',
  'days',
  'cooldownPeriod',
  'minNoticeMinutes',
  'horizonDays',
  'closesOnHolidays',
  'allowsSelfMove',
  'travelMode',
] as const;

export function schedulationOf(professional: Pick<Row<'professionals'>, 'id' | keyof Rules>): Schedulation {
  const { id, days, cooldownPeriod, minNoticeMinutes, horizonDays, closesOnHolidays, allowsSelfMove, travelMode } =
    professional;
  return { _id: id, days, cooldownPeriod, minNoticeMinutes, horizonDays, closesOnHolidays, allowsSelfMove, travelMode };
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
