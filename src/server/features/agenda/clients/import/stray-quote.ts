import { isData } from './likeness.ts';

export const LINE_BREAK = /\r\n|[\r\n]/;
/** Of one cell. Rows that were swallowed show among the first. */
const JUDGED_LINES = 20;
const LONGEST_JUDGED = 100;

function shapeOf(cell = ''): 'blank' | 'data' | 'word' | 'name' | 'text' {
  const text = cell.trim();
  if (!text) return 'blank';
  if (text.length > LONGEST_JUDGED) return 'text';
  if (isData(text)) return 'data';
  const words = text.split(/\s+/);
  if (!words.every((word) => /^\p{Lu}/u.test(word))) return 'text';
  return words.length > 1 ? 'name' : 'word';
}

/** A line of the cell at `column` reaches that column, and is laid out like the record that holds it. */
function isRow(line: string[], record: string[], column: number): boolean {
  if (line.length <= Math.max(column, 1)) return false;
  const pairs = record.slice(0, column).map((cell, at) => [shapeOf(cell), shapeOf(line[at])] as const);
  const filled = pairs.filter((pair) => !pair.includes('blank'));
  if (filled.some(([own, other]) => (own === 'data') !== (other === 'data'))) return false;
  const hasDataAfter = line.length >= record.length && line.slice(column + 1).some((cell) => shapeOf(cell) === 'data');
  return hasDataAfter || filled.some(([own, other]) => own === other && own !== 'text');
}

/**
 * The column whose opening quote was closed by chance in a later row, or -1. A quote that closes badly needs less
 * proof than one that makes a valid cell of several lines.
 */
export function strayQuoteIn(record: string[], delimiter: string, isMalformed: () => boolean): number {
  return record.findIndex((cell, column) => {
    const lines = cell
      .split(LINE_BREAK, JUDGED_LINES)
      .slice(1)
      .map((line) => line.split(delimiter));
    if (lines.some((line) => isRow(line, record, column))) return true;
    return cell.startsWith('"') && lines.some((line) => line.length > Math.min(column, 1)) && isMalformed();
  });
}
