import { zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/node';
import { Parser } from 'saxen';
import { Open } from 'unzipper-esm';
import { IMPORT_LIMIT } from '#domain/client-import.ts';
import { CLIENT_LIMIT } from '#domain/clients.ts';
import { Failure } from '#server/failure.ts';
import { isFilled, LAST_ROW, MOST_FILLED_ROWS, type Sheet } from './sheet.ts';

const MOST_PARTS = 1000;
/** The reader fills each sheet out to a rectangle, so one far cell in a tiny file can cost gigabytes. */
const MOST_CELLS = 5_000_000;
/** An empty row costs about as much as this many cells. */
const ROW_COST = 4;

/** Counts the bytes as they come out: the sizes that an archive declares may be false. */
async function unpack(content: Buffer): Promise<Record<string, Buffer>> {
  const { files } = await Open.buffer(content);
  if (files.length > MOST_PARTS) throw new Failure('sheetTooLarge');
  const parts: Record<string, Buffer> = {};
  let bytes = 0;
  for (const file of files.filter(({ path }) => /\.xml(\.rels)?$/.test(path))) {
    const chunks: Buffer[] = [];
    for await (const chunk of file.stream() as AsyncIterable<Buffer>) {
      bytes += chunk.length;
      if (bytes > CLIENT_LIMIT.unpackedBytes) throw new Failure('sheetTooLarge');
      chunks.push(chunk);
    }
    parts[file.path] = Buffer.concat(chunks);
  }
  return parts;
}

const withoutPrefix = (name: string): string => name.slice(name.indexOf(':') + 1);

/** Where a row or a cell says it is. What it leaves out is 0. */
function positionOf(attributes: Record<string, string>): { row: number; column: number } {
  const address = Object.entries(attributes).findLast(([name]) => withoutPrefix(name) === 'r')?.[1] ?? '0';
  const [, letters = '', row] = /^([A-Z]{0,3})(\d{1,7})$/.exec(address) ?? [];
  if (row === undefined || Number(row) > LAST_ROW) throw new Failure('notASpreadsheet');
  return { row: Number(row), column: letters.split('').reduce((sum, each) => sum * 26 + parseInt(each, 36) - 9, 0) };
}

/** How many cells the reader would make of a part, and how many sheets the part lists. */
function measure(xml: string): { cells: number; sheets: number } {
  const filled = { rows: 0, lastRow: 0, lastColumn: 0 };
  let [lastRow, column, sheets] = [0, 0, 0];
  new Parser()
    .on('openTag', (tag, attributes) => {
      const name = withoutPrefix(tag);
      if (name === 'sheet') sheets += 1;
      else if (name === 'row') lastRow = Math.max(lastRow + 1, positionOf(attributes()).row);
      else if (name === 'c') {
        const position = positionOf(attributes());
        column = position.column;
        lastRow = Math.max(lastRow, position.row);
      } else if ((name === 'v' || name === 'is') && lastRow > 0) {
        if (lastRow > filled.lastRow && ++filled.rows > MOST_FILLED_ROWS) throw new Failure('tooManyRows');
        filled.lastRow = lastRow;
        filled.lastColumn = Math.max(filled.lastColumn, column);
      }
      if (lastRow > LAST_ROW) throw new Failure('notASpreadsheet');
    })
    .parse(xml);
  return { cells: filled.lastRow * filled.lastColumn + lastRow * ROW_COST, sheets };
}

function refuseIfTooLarge(parts: Buffer[]): void {
  const sizes = parts.map((part) => measure(part.toString()));
  const sum = (key: 'cells' | 'sheets'): number => sizes.reduce((total, size) => total + size[key], 0);
  if (sum('cells') > MOST_CELLS || sum('sheets') > IMPORT_LIMIT.sheets) throw new Failure('sheetTooLarge');
}

/** Every cell can point at one long shared text, which the size of the parts does not show. */
function refuseIfTooWordy(sheets: unknown[][][]): void {
  let length = 0;
  for (const row of sheets.flat()) for (const value of row) length += typeof value === 'string' ? value.length : 0;
  if (length > CLIENT_LIMIT.unpackedBytes) throw new Failure('sheetTooLarge');
}

export async function readXlsx(content: Buffer): Promise<Sheet[]> {
  try {
    const parts = await unpack(content);
    refuseIfTooLarge(Object.values(parts));
    // Packed again, so that the reader sees only what was measured.
    const sheets = await readXlsxFile(Buffer.from(zipSync(parts, { level: 0 })));
    refuseIfTooWordy(sheets.map(({ data }) => data));
    return sheets.map(({ sheet: name, data }) => ({
      name,
      rows: data.flatMap((values, index) => {
        const cells = values.map((value) => (value instanceof Date ? dateText(value) : String(value ?? '')));
        return isFilled(cells) ? { number: index + 1, cells } : [];
      }),
    }));
  } catch (error) {
    throw error instanceof Failure ? error : new Failure('notASpreadsheet');
  }
}

const dateText = (date: Date): string => date.toLocaleDateString('it-IT', { timeZone: 'UTC' });
