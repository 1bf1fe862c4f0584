import { shareOf } from './money.ts';
import { SALE_LINES, type SaleLine } from './sales.ts';
import { type Day, dayFromNumber, dayNumberAt } from './time.ts';

/** `gross` less `commission` is `net`, on every line. */
export interface Takings {
  gross: number;
  commission: number;
  net: number;
}

export interface Tally extends Takings {
  count: number;
}

const emptyTally = (): Tally => ({ count: 0, gross: 0, commission: 0, net: 0 });

function addTo(tally: Tally, takings: Takings): Tally {
  tally.count += 1;
  tally.gross += takings.gross;
  tally.commission += takings.commission;
  tally.net += takings.net;
  return tally;
}

export const tallyOf = (sales: readonly Takings[]): Tally => sales.reduce(addTo, emptyTally());

export interface Kpi {
  reservations: number;
  revenue: number;
  netRevenue: number;
  averageServiceCost: number;
  bestSeller: string | null;
  byDay: (Tally & { day: Day })[];
  byService: (Tally & { serviceId: string; name: string })[];
  lines: Record<SaleLine, Tally>;
}

export interface CountedSale {
  line: SaleLine;
  takings: Takings;
  from: number;
  serviceId: string;
  serviceName: string;
}

/** A service that was renamed stays one, under the name of its last visit among these. */
export function kpiOf(sales: readonly CountedSale[]): Kpi {
  const lines = Object.fromEntries(SALE_LINES.map((line) => [line, emptyTally()])) as Kpi['lines'];
  const days = new Map<number, Tally>();
  const services = new Map<string, { last: CountedSale; tally: Tally }>();
  for (const sale of sales) {
    addTo(lines[sale.line], sale.takings);
    if (sale.line !== 'performed') continue;
    const day = dayNumberAt(sale.from);
    days.set(day, addTo(days.get(day) ?? emptyTally(), sale.takings));
    const service = services.get(sale.serviceId) ?? { last: sale, tally: emptyTally() };
    addTo(service.tally, sale.takings);
    if (sale.from > service.last.from) service.last = sale;
    services.set(sale.serviceId, service);
  }
  const byService = Array.from(services, ([serviceId, { last, tally }]) => ({
    serviceId,
    name: last.serviceName,
    ...tally,
  })).toSorted((a, b) => b.count - a.count || b.gross - a.gross || a.name.localeCompare(b.name, 'it'));
  const { count, gross, net } = lines.performed;
  return {
    reservations: count,
    revenue: gross,
    netRevenue: net,
    averageServiceCost: count === 0 ? 0 : shareOf(gross, 1, count),
    bestSeller: byService[0]?.name ?? null,
    byDay: [...days].toSorted(([a], [b]) => a - b).map(([day, tally]) => ({ day: dayFromNumber(day), ...tally })),
    byService,
    lines,
  };
}
