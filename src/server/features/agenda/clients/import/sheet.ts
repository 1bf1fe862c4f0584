import { type ColumnMeaning, IMPORT_LIMIT } from '#domain/client-import.ts';
import { CLIENT_LIMIT } from '#domain/clients.ts';

/** A row that is not empty, with the number that a spreadsheet shows beside it. */
export interface SheetRow {
  number: number;
  cells: string[];
  /** A card that is damaged. */
  isBroken?: boolean;
}

export interface Column {
  index: number;
  heading: string;
  meaning: ColumnMeaning;
  isUnsure: boolean;
}

export interface Sheet {
  name: string;
  rows: SheetRow[];
  /** Of a CSV file. */
  delimiter?: string;
  /** Of a vCard file, which says itself what each value is, and never went through a spreadsheet. */
  statedColumns?: Column[];
}

/** How a sheet is read. */
export interface Layout {
  index: number;
  sheet: Sheet;
  included: boolean;
  header?: SheetRow;
  /** Those below the headings. */
  rows: SheetRow[];
  columns: Column[];
}

/** Past this, reading stops: whatever the titles are, there are too many clients. */
export const MOST_FILLED_ROWS: number = CLIENT_LIMIT.importRows + IMPORT_LIMIT.titleRows;

/** Excel's own last row. */
export const LAST_ROW = 1_048_576;

export const isFilled = (cells: string[]): boolean => cells.some((cell) => cell.trim() !== '');
