import { dayOf } from '#domain/time.ts';
import { formatEuros, formatTime } from '#domain/wording.ts';
import type { Progress } from '#server/backup/file.ts';
import { I18N } from '#server/i18n.ts';
import type { Listed } from './command.ts';

const IN_CENTS = new Set([
  'amount',
  'amountToRefund',
  'refundedAmount',
  'fee',
  'vat',
  'total',
  'refunded',
  'refundable',
  'owed',
  'closed',
  'ours',
  'stripe',
]);
const INSTANT = /^\d{4}-\d\d-\d\dT[\d:.]+Z$/;

/** What people typed must not move the cursor, fake a row or turn the line around. */
export const asText = (text: string): string => text.replaceAll(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]+/gu, ' ');

export function cell(key: string, value: unknown): string {
  if (value === null || value === undefined) return '-';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'number') return IN_CENTS.has(key) ? formatEuros(value, 'en-US') : String(value);
  if (typeof value !== 'string') return asText(JSON.stringify(value));
  const instant = INSTANT.test(value) && Date.parse(value);
  return instant ? `${dayOf(instant)} ${formatTime(instant, I18N['en-US'])}` : asText(value);
}

const headingOf = (key: string): string => key.replaceAll(/[A-Z]/g, ' $&').toUpperCase();

export function columns(rows: string[][]): string {
  const widths = (rows[0] ?? []).map((_, index) =>
    rows.reduce((widest, row) => Math.max(widest, row[index]?.length ?? 0), 0),
  );
  return rows
    .map((row) =>
      row
        .map((text, index) => text.padEnd(widths[index] ?? 0))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}

/** A list has a row for each item; anything else has a row for each field. Times are Rome's. */
export function table(result: object): string {
  if (!Array.isArray(result))
    return columns(Object.entries(result).map(([key, value]) => [headingOf(key), cell(key, value)]));
  const items = result as Record<string, unknown>[];
  if (!items[0]) return 'None.';
  const keys = Object.keys(items[0]);
  return columns([keys.map(headingOf), ...items.map((item) => keys.map((key) => cell(key, item[key])))]);
}

/** What a page leaves out, and how to reach it. Nothing for a list that is whole. */
export function restOfList({ items, total, page, limit }: Listed): string | undefined {
  if (items.length === total) return undefined;
  if (items.length === 0) return `There are ${total}, and the last page is ${Math.ceil(total / limit)}.`;
  const before = (page - 1) * limit;
  const last = before + items.length;
  const shown = `Showing ${before + 1} to ${last} of ${total}.`;
  return last < total ? `${shown} Add --page ${page + 1} for the next, or raise --limit.` : shown;
}

/** On stderr. A terminal gets one line that counts up; a log gets a line for each tenth. */
export function showProgress(): Progress {
  const { isTTY } = process.stderr;
  let shown = -1;
  return (done, total) => {
    const percent = Math.floor((100 * done) / total);
    const step = isTTY ? percent : Math.floor(percent / 10);
    if (step === shown) return;
    shown = step;
    process.stderr.write(`${percent}%  ${done} of ${total} rows${isTTY && done < total ? '\r' : '\n'}`);
  };
}
