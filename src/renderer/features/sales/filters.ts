import { useSearchParams } from 'react-router-dom';
import type { Sale } from '#contract/models/sales.ts';
import { readEuros } from '#domain/money.ts';
import { isProblem, type Reading } from '#domain/problems.ts';
import { holdsWords } from '#domain/word-search.ts';

/** The filters as they were typed. They live in the address, so Back and reload keep them. */
const NO_FILTERS = {
  q: '',
  serviceId: '',
  priceGte: '',
  priceLte: '',
  timestampGte: '',
  timestampLte: '',
  line: '',
};
export type Filters = typeof NO_FILTERS;

export function useFilters(): Filters {
  const [query] = useSearchParams();
  return Object.fromEntries(Object.keys(NO_FILTERS).map((name) => [name, query.get(name) ?? ''])) as Filters;
}

export const valueOf = <Value>(reading: Reading<Value>): Value | undefined =>
  isProblem(reading) ? undefined : reading.value;

export function matching(sales: Sale[], { q, serviceId, priceGte, priceLte, line }: Filters): Sale[] {
  const lowest = valueOf(readEuros(priceGte)) ?? -Infinity;
  const highest = valueOf(readEuros(priceLte)) ?? Infinity;
  return sales.filter(
    (sale) =>
      (!line || sale.line === line) &&
      (!serviceId || sale.serviceId === serviceId) &&
      sale.price >= lowest &&
      sale.price <= highest &&
      holdsWords(`${sale.clientName} ${sale.serviceName}`, q),
  );
}
