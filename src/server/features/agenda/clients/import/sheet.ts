import { CLIENT_LIMIT } from '#domain/clients.ts';

/** A row that is not empty, with the number that a spreadsheet shows beside it. */
export interface SheetRow {
  number: number;
  cells: string[];
}

/** How far down the headings may be, under titles. */
export const TITLE_ROWS = 30;

/** Past this, reading stops: whatever the titles are, there are too many clients. */
export const MOST_FILLED_ROWS: number = CLIENT_LIMIT.importRows + TITLE_ROWS;

/** Excel's own last row. */
export const LAST_ROW = 1_048_576;

export const isFilled = (cells: string[]): boolean => cells.some((cell) => cell.trim() !== '');
