export interface Result {
  name: string;
  value: number;
  limit?: number;
  /** Shown beside it, for people. */
  details?: string;
}

export const rounded = (value: number) => Number(value.toPrecision(3));

export function printTable(results: Result[]) {
  const width = Math.max(...results.map(({ name }) => name.length));
  for (const { name, value, limit, details = '' } of results) {
    const verdict = limit === undefined ? '' : `of ${String(limit).padEnd(5)} ${value <= limit ? 'ok    ' : 'MISSED'}`;
    console.log(`${name.padEnd(width)} ${String(rounded(value)).padStart(7)} ${verdict} ${details}`);
  }
}
