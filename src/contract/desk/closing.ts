import type { TillDay, TillLine } from '#contract/models/till.ts';
import { sumOf, TILL_METHODS } from '#domain/till.ts';

export function totalsOf(lines: TillLine[]): Pick<TillDay, 'methods' | 'total'> {
  const counted = lines.filter(({ kind }) => kind !== 'voided');
  const methods = [...TILL_METHODS, 'shop' as const].map((method) => {
    const own = counted.filter((line) => line.method === method);
    return { method, total: sumOf(own), corrected: sumOf(own.filter(({ kind }) => kind === 'correction')) };
  });
  return { methods, total: sumOf(counted) };
}
