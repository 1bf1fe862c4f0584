import { type Takings, type Tally, tallyOf } from './kpi.ts';
import { type ByMethod, totalsByMethod } from './sale-amounts.ts';
import { SALE_LINES, type SaleLine } from './sales.ts';
import { type Day, dayOf } from './time.ts';

interface TakenRow extends Takings {
  line: SaleLine;
  from: string;
  paidAt: string;
  serviceId: string;
  serviceName: string;
  byMethod: ByMethod;
}

/** Everything taken in a period. Each of its four breakdowns adds up to `gross`. */
export interface AllTakings extends Takings {
  byMethod: ByMethod;
  byDay: { day: Day; gross: number }[];
  byService: { serviceId: string; name: string; gross: number }[];
  lines: Record<SaleLine, Tally>;
}

/** From the rows that the report and the exports list, oldest first. A service goes under the name of its last row. */
export function takingsOf(rows: readonly TakenRow[], by: 'appointment' | 'payment'): AllTakings {
  const days = new Map<Day, number>();
  const services = new Map<string, AllTakings['byService'][number]>();
  for (const { from, paidAt, serviceId, serviceName: name, gross } of rows) {
    const day = dayOf(Date.parse(by === 'payment' ? paidAt : from));
    days.set(day, (days.get(day) ?? 0) + gross);
    services.set(serviceId, { serviceId, name, gross: (services.get(serviceId)?.gross ?? 0) + gross });
  }
  const { gross, commission, net } = tallyOf(rows);
  const lines = SALE_LINES.map((line) => [line, tallyOf(rows.filter((row) => row.line === line))]);
  return {
    gross,
    commission,
    net,
    byMethod: totalsByMethod(rows),
    byDay: Array.from(days, ([day, taken]) => ({ day, gross: taken })).filter((each) => each.gross !== 0),
    byService: [...services.values()].filter((each) => each.gross !== 0).toSorted((a, b) => b.gross - a.gross),
    lines: Object.fromEntries(lines) as AllTakings['lines'],
  };
}
