import { CsvError, parse } from 'csv-parse/sync';
import { IMPORT_LIMIT } from '#domain/client-import.ts';
import { Failure } from '#server/failure.ts';
import { findHeader } from './headings.ts';
import { isFilled, LAST_ROW, MOST_FILLED_ROWS, type Sheet, type SheetRow } from './sheet.ts';

const DELIMITERS = [';', ',', '\t', '|'];
const LONGEST_ROW = 100_000;

const DIALECT = {
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  skip_empty_lines: true,
};

/**
 * The one under which the most headings make sense, or else the one on the most lines. csv-parse's `delimiter_auto`
 * counts characters: it splits a single column at a letter, and throws on an accent.
 */
function delimiterOf(text: string): string {
  const lines = text.slice(0, LONGEST_ROW).split(/[\r\n]+/);
  const top = lines.filter((line) => /\p{L}/u.test(line)).slice(0, IMPORT_LIMIT.titleRows);
  const byHeadings = DELIMITERS.map(
    (delimiter) => findHeader(top.map((line, number) => ({ number, cells: line.split(delimiter) })))?.known ?? 0,
  );
  const byLines = DELIMITERS.map((delimiter) => top.filter((line) => line.includes(delimiter)).length);
  const scores = byHeadings.some(Boolean) ? byHeadings : byLines;
  return DELIMITERS[scores.indexOf(Math.max(...scores))] ?? ';';
}

export function readCsv(content: string): Sheet {
  // Excel obeys a first line such as "sep=;", and does not count it as a row.
  const text = content.replace(/^sep=.\r?\n/i, '');
  const delimiter = delimiterOf(text);
  const rows: SheetRow[] = [];
  let records = 0;
  const collect = (cells: string[], { empty_lines }: { empty_lines: number }): null => {
    const number = ++records + empty_lines;
    if (isFilled(cells)) rows.push({ number, cells });
    if (rows.length > MOST_FILLED_ROWS || number > LAST_ROW) throw new Failure('tooManyRows');
    return null;
  };
  try {
    parse(text, { ...DIALECT, ltrim: delimiter !== '\t', delimiter, max_record_size: LONGEST_ROW, on_record: collect });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const row = records + Number(error.empty_lines) + 1;
    throw new Failure('notASpreadsheet', { file: { problem: 'rowUnreadable', limit: row } });
  }
  return { name: '', rows, delimiter };
}
