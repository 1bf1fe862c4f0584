/** What a column of a client list can hold. */
export const COLUMN_MEANINGS = [
  'fullName',
  'firstName',
  'lastName',
  'organisation',
  'phone',
  'phonePrefix',
  'email',
  'birthDate',
  'fiscalCode',
  'street',
  'streetNumber',
  'postalCode',
  'city',
  'province',
  'objectsToTs',
  'notes',
  'ignore',
] as const;
export type ColumnMeaning = (typeof COLUMN_MEANINGS)[number];

/** A company's name serves when the row has no person's. */
export const namesClient = (meaning: ColumnMeaning | undefined): boolean =>
  meaning === 'fullName' || meaning === 'firstName' || meaning === 'lastName' || meaning === 'organisation';

export const IMPORT_LIMIT = {
  /** Rows in one transaction. */
  savedAtOnce: 250,
  sheets: 100,
  /** Those that hold something, in one sheet and in the whole file. */
  columns: 200,
  columnsInAll: 1000,
  /** How far down the headings may be, under titles. */
  titleRows: 30,
  /** Of each list in an answer, but for the bad rows, which all come. */
  listedRows: 500,
};
