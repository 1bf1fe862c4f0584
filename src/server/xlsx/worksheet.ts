import { dayNumberOf } from '#domain/time.ts';
import type { Cell, Look, Sheet, Value } from './cells.ts';
import { styleOf } from './styles.ts';

/** Excel counts its days from here. */
const DAY_ZERO = dayNumberOf('1899-12-30');
const SHARED_CHARACTERS = 200_000;

// oxlint-disable-next-line no-control-regex -- These are the characters that XML cannot hold.
const UNWRITABLE = /[\u0000-\u0008\u000B\u000C\u000E-\u001F\uFFFE\uFFFF]/g;

/** Excel would read a typed `_x0041_` as the letter A. */
export const escaped = (text: string): string =>
  text
    .replaceAll(UNWRITABLE, '')
    .replaceAll(/[&<>"\r]/g, (sign) => `&#${sign.codePointAt(0)};`)
    .replaceAll(/_(?=x[\dA-Fa-f]{4}_)/g, '_x005F_');

const textOf = (text: string): string => `<t xml:space="preserve">${escaped(text)}</t>`;

/** Simple readers know only shared text. Past a limit it is written in place, so that memory does not grow with the file. */
export class SharedText {
  readonly #places = new Map<string, number>();
  #characters = 0;

  placeOf(text: string): number | undefined {
    if (!this.#places.has(text) && this.#characters < SHARED_CHARACTERS) {
      this.#places.set(text, this.#places.size);
      this.#characters += text.length;
    }
    return this.#places.get(text);
  }

  toXml(): string {
    return Array.from(this.#places.keys(), (text) => `<si>${textOf(text)}</si>`).join('');
  }
}

const columnName = (index: number): string =>
  (index < 26 ? '' : columnName(Math.floor(index / 26) - 1)) + String.fromCodePoint(65 + (index % 26));

function valueOf(value: Value, look: Look, address: string, shared: SharedText): string {
  if (value === null || value === undefined || value === '') return '';
  if (typeof value === 'string') {
    const [start, place] = [`<c r="${address}" s="${styleOf('text', look)}"`, shared.placeOf(value)];
    return `${start} ${place === undefined ? `t="inlineStr"><is>${textOf(value)}</is>` : `t="s"><v>${place}</v>`}</c>`;
  }
  const [format, number] =
    typeof value === 'number'
      ? (['number', value] as const)
      : 'day' in value
        ? (['day', dayNumberOf(value.day) - DAY_ZERO] as const)
        : (['cents', value.cents / 100] as const);
  return `<c r="${address}" s="${styleOf(format, look)}"><v>${number}</v></c>`;
}

function cellOf(cell: Cell, address: string, shared: SharedText): string {
  const hasLook = typeof cell === 'object' && cell !== null && 'look' in cell;
  return hasLook ? valueOf(cell.value, cell.look, address, shared) : valueOf(cell, 'plain', address, shared);
}

const FROZEN = '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>';

/** What the `worksheet` element holds. */
export async function* worksheetOf(
  { widths, batches, hasHeadings }: Sheet,
  shared: SharedText,
): AsyncGenerator<string> {
  const columns = widths.map((width, at) => `<col min="${at + 1}" max="${at + 1}" width="${width}" customWidth="1"/>`);
  yield `<sheetViews><sheetView workbookViewId="0">${hasHeadings ? FROZEN : ''}</sheetView></sheetViews>`;
  yield `<cols>${columns.join('')}</cols><sheetData>`;
  let written = 0;
  for await (const rows of batches) {
    const lines = rows.map((row) => {
      const number = ++written;
      return `<row r="${number}">${row.map((cell, at) => cellOf(cell, columnName(at) + number, shared)).join('')}</row>`;
    });
    yield lines.join('');
  }
  yield '</sheetData><pageSetup paperSize="9" orientation="landscape"/>';
}
