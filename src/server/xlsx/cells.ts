import type { Day } from '#domain/time.ts';

/** Typed: text is never a formula and keeps its leading zeros, and Excel shows dates and amounts in the reader's own way. */
export type Value = string | number | { day: Day } | { cents: number } | null | undefined;

export type Look = 'plain' | 'bold' | 'heading' | 'headingOfFigures';

export type Cell = Value | { value: Value; look: Look };

export type Row = Cell[];

export interface Sheet {
  name: string;
  /** In characters. */
  widths: number[];
  /** A few at a time, read only when their turn comes. */
  batches: Iterable<Row[]> | AsyncIterable<Row[]>;
  /** The first row stays in view. */
  hasHeadings?: boolean;
}

export const bold = (values: Value[]): Row => values.map((value) => ({ value, look: 'bold' }));

export const heading = (value: string, isOfFigures = false): Cell => ({
  value,
  look: isOfFigures ? 'headingOfFigures' : 'heading',
});
