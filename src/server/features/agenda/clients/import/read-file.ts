import { fileTypeFromBuffer } from 'file-type';
import { CLIENT_LIMIT, type TextEncoding } from '#domain/clients.ts';
import { Failure } from '#server/failure.ts';
import { type Columns, findColumns } from './columns.ts';
import { readCsv } from './csv.ts';
import { type BadRow, type GoodRow, readRow } from './rows.ts';
import type { SheetRow } from './sheet.ts';
import { readXlsx } from './xlsx.ts';

export interface ClientFile {
  columns: Columns;
  good: GoodRow[];
  bad: BadRow[];
}

/** Enough to tell a file's kind, and too little for the detector to unpack anything. */
const SIGNATURE_BYTES = 16;

async function sheetsOf(content: Buffer, encoding: TextEncoding): Promise<SheetRow[][]> {
  const kind = (await fileTypeFromBuffer(content.subarray(0, SIGNATURE_BYTES)))?.ext;
  if (kind === 'zip') return readXlsx(content);
  if (kind === 'cfb') throw new Failure('oldSpreadsheet');
  if (kind && ['pdf', 'jpg', 'png', 'gz', 'rtf'].includes(kind)) throw new Failure('notASpreadsheet');
  return [readCsv(content, encoding)];
}

/** The clients of the sheet that has the most headings we know. */
export async function readClientFile(content: Buffer, encoding: TextEncoding): Promise<ClientFile> {
  const sheets = await sheetsOf(content, encoding);
  if (sheets.every((rows) => rows.length === 0)) throw new Failure('emptyFile');
  const [sheet] = sheets
    .flatMap((rows) => {
      const columns = findColumns(rows);
      return columns ? { columns, rows: rows.filter(({ number }) => number > columns.header.number) } : [];
    })
    .toSorted((a, b) => b.columns.used.length - a.columns.used.length);
  if (!sheet) throw new Failure('noNameColumn');
  if (sheet.rows.length > CLIENT_LIMIT.importRows) throw new Failure('tooManyRows');

  const file: ClientFile = { columns: sheet.columns, good: [], bad: [] };
  for (const row of sheet.rows) {
    const read = readRow(row, sheet.columns);
    if (read && 'fault' in read) file.bad.push(read);
    else if (read) file.good.push(read);
  }
  return file;
}
