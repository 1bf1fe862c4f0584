import { fileTypeFromBuffer } from 'file-type';
import type { ClientImport, ImportOptions } from '#contract/models/client-import.ts';
import { namesClient } from '#domain/client-import.ts';
import { CLIENT_LIMIT, type TextEncoding } from '#domain/clients.ts';
import type { Locale } from '#domain/locale.ts';
import type { Day } from '#domain/time.ts';
import { Failure } from '#server/failure.ts';
import { readCsv } from './csv.ts';
import { layOut } from './layout.ts';
import { type ReadRows, readRows } from './rows.ts';
import type { Layout, Sheet } from './sheet.ts';

export interface ClientFile extends ReadRows {
  format: ClientImport['format'];
  layouts: Layout[];
}

/** Enough to tell a file's kind, and too little for the detector to unpack anything. */
const SIGNATURE_BYTES = 16;

function decode(content: Buffer, encoding: TextEncoding): string {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(content);
  } catch {
    throw new Failure('wrongEncoding');
  }
}

/** The readers of xlsx and vCard are loaded only for such a file, since each new thread loads them anew. */
async function sheetsOf(
  content: Buffer,
  encoding: TextEncoding,
  locale: Locale,
): Promise<[ClientFile['format'], Sheet[]]> {
  const kind = (await fileTypeFromBuffer(content.subarray(0, SIGNATURE_BYTES)))?.ext;
  if (kind === 'zip') return ['xlsx', await (await import('./xlsx.ts')).readXlsx(content)];
  if (kind === 'cfb') throw new Failure('oldSpreadsheet');
  if (kind && ['pdf', 'jpg', 'png', 'gz', 'rtf'].includes(kind)) throw new Failure('notASpreadsheet');
  const text = decode(content, encoding);
  if (!/^\s*begin:vcard/i.test(text)) return ['csv', [readCsv(text)]];
  return ['vcard', [(await import('./vcard.ts')).readVcards(text, encoding, locale)]];
}

export async function readClientFile(
  content: Buffer,
  { preview, encoding = 'utf-8', sheets: choices = [] }: ImportOptions,
  today: Day,
  locale: Locale,
): Promise<ClientFile> {
  const [format, sheets] = await sheetsOf(content, encoding, locale);
  const layouts = layOut(sheets, choices, today);
  if (layouts.length === 0) throw new Failure('emptyFile');
  const included = layouts.filter((layout) => layout.included);
  if (included.reduce((sum, { rows }) => sum + rows.length, 0) > CLIENT_LIMIT.importRows)
    throw new Failure('tooManyRows');

  // Names that were only guessed from their look are saved once somebody has said that they are names.
  const lacksNames = ({ columns, rows }: Layout): boolean =>
    rows.length > 0 && !columns.some(({ meaning, isUnsure }) => namesClient(meaning) && !isUnsure);
  if (!preview && format !== 'vcard' && included.some(lacksNames)) throw new Failure('noNameColumn');
  return { format, layouts, ...readRows(included, today) };
}
