import { CsvError, type Options, parse } from 'csv-parse/sync';
import { IMPORT_LIMIT } from '#domain/client-import.ts';
import { Failure } from '#server/failure.ts';
import { findHeader } from './headings.ts';
import { isFilled, LAST_ROW, MOST_FILLED_ROWS, type Sheet, type SheetRow } from './sheet.ts';
import { LINE_BREAK, strayQuoteIn } from './stray-quote.ts';

const DELIMITERS = [';', ',', '\t', '|'];
const LONGEST_ROW = 100_000;
/** Each starts the parser afresh, which is slow. */
const MOST_STRAY_QUOTES = 200;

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

function breaksQuoting(record: Buffer, options: Options): boolean {
  try {
    parse(record, { ...options, relax_quotes: false });
    return false;
  } catch (error) {
    if (error instanceof CsvError) return true;
    throw error;
  }
}

/** In bytes, with any empty lines before them. */
function lengthOfLines(record: Buffer, count: number): number {
  const lines = new RegExp(String.raw`^[ \t\r\n]*(?:[^\r\n]*(?:\r\n|[\r\n])){${count}}`);
  return lines.exec(record.toString('latin1'))?.[0].length ?? record.length;
}

const unreadable = (row: number): Failure =>
  new Failure('notASpreadsheet', { file: { problem: 'rowUnreadable', limit: row } });

/** Stops the parser, which has read too far. */
const REWIND = new Error('A stray quote');

export function readCsv(content: string): Sheet {
  // Excel obeys a first line such as "sep=;", and does not count it as a row.
  const text = content.replace(/^sep=.\r?\n/i, '');
  const delimiter = delimiterOf(text);
  const options = { ...DIALECT, ltrim: delimiter !== '\t', delimiter, max_record_size: LONGEST_ROW };
  const rows: SheetRow[] = [];
  let lastRow = 0;

  /** Reads to the end, or to the end of a line with a stray quote. Answers what is left. */
  function readOn(source: Buffer): Buffer | undefined {
    let [start, emptyLines] = [0, 0];
    function collect(record: string[], { empty_lines, bytes }: { empty_lines: number; bytes: number }): null {
      const number = (lastRow += 1 + empty_lines - emptyLines);
      const raw = (): Buffer => source.subarray(start, bytes);
      const hasLines = record.some((cell) => LINE_BREAK.test(cell));
      const stray = hasLines ? strayQuoteIn(record, delimiter, () => breaksQuoting(raw(), options)) : -1;
      const [restOfLine = ''] = record[stray]?.replace(/^"/, '').split(LINE_BREAK, 1) ?? [];
      const cells = stray < 0 ? record : [...record.slice(0, stray), ...restOfLine.split(delimiter)];
      if (isFilled(cells)) rows.push({ number, cells });
      if (rows.length > MOST_FILLED_ROWS || number > LAST_ROW) throw new Failure('tooManyRows');
      emptyLines = empty_lines;
      start = stray < 0 ? bytes : start + lengthOfLines(raw(), cells.join(delimiter).split(LINE_BREAK).length);
      if (stray >= 0) throw REWIND;
      return null;
    }
    try {
      parse(source, { ...options, on_record: collect });
      return undefined;
    } catch (error) {
      if (error === REWIND) return source.subarray(start);
      if (!(error instanceof CsvError)) throw error;
      throw unreadable(lastRow + Number(error.empty_lines) - emptyLines + 1);
    }
  }

  let rest: Buffer | undefined = Buffer.from(text);
  for (let strays = 0; rest; strays++) {
    if (strays > MOST_STRAY_QUOTES) throw unreadable(lastRow);
    rest = readOn(rest);
  }
  return { name: '', rows, delimiter };
}
