import type { ColumnMeaning } from '#domain/client-import.ts';
import { isProblem, type Problem, type Reading } from '#domain/problems.ts';
import { labelled, textOf, valueOf } from './cells.ts';
import type { Column } from './sheet.ts';

export interface Cell {
  column: Column;
  text: string;
}

/** One row's cells by their meaning. Whatever finds no field is kept for the notes, so that nothing is lost. */
export class RowCells {
  readonly #filled: Cell[];
  readonly kept: string[] = [];
  readonly unread: { value: string; fault: Problem }[] = [];

  constructor(cells: string[], columns: Column[]) {
    this.#filled = columns.flatMap((column) => {
      const text = (column.meaning === 'notes' ? textOf : valueOf)(cells[column.index]);
      return text ? { column, text } : [];
    });
  }

  of(meaning: ColumnMeaning): Cell[] {
    return this.#filled.filter(({ column }) => column.meaning === meaning);
  }

  keep({ column, text }: Cell, fault?: Problem): void {
    this.kept.push(labelled(column.heading, text));
    if (fault) this.unread.push({ value: text, fault });
  }

  /** The first cell of that meaning that can be read. */
  one<Value>(meaning: ColumnMeaning, read: (text: string, column: Column) => Reading<Value>): Value | null {
    let value: Value | null = null;
    for (const cell of this.of(meaning)) {
      const reading = read(cell.text, cell.column);
      if (isProblem(reading)) this.keep(cell, reading);
      else if (value === null) value = reading.value;
      else if (value !== reading.value) this.keep(cell);
    }
    return value;
  }
}
