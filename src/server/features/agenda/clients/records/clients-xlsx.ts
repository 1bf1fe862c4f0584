import { dayFirst } from '#domain/calendar.ts';
import type { Locale } from '#domain/locale.ts';
import { type Message, msg } from '#domain/message.ts';
import { batchesOf } from '#server/db/batches.ts';
import type { Db, Row } from '#server/db/tables.ts';
import { translate } from '#server/i18n.ts';
import { bold, type Cell } from '#server/xlsx/cells.ts';
import { xlsxOf } from '#server/xlsx/xlsx.ts';
import { IS_KEPT } from './erasure.ts';

const FIELDS = [
  'name',
  'phoneNumber',
  'email',
  'birthDate',
  'fiscalCode',
  'billingAddress',
  'objectsToTs',
  'notes',
] as const;
type Exported = Pick<Row<'clients'>, (typeof FIELDS)[number]>;

/** The phone is the one that the professional typed: an account's is only lent, and a file would outlast that. */
const COLUMNS: [heading: Message, width: number, cell: (client: Exported) => string | null | undefined][] = [
  [msg('Nome e cognome'), 28, ({ name }) => name],
  [msg('Telefono'), 17, ({ phoneNumber }) => phoneNumber],
  [msg('Email'), 30, ({ email }) => email],
  [msg('Data di nascita'), 15, ({ birthDate }) => birthDate && dayFirst(birthDate, '/')],
  [msg('Codice fiscale'), 21, ({ fiscalCode }) => fiscalCode],
  [msg('Indirizzo'), 30, ({ billingAddress }) => billingAddress?.street],
  [msg('CAP'), 9, ({ billingAddress }) => billingAddress?.postalCode],
  [msg('Città'), 20, ({ billingAddress }) => billingAddress?.city],
  [msg('Provincia'), 10, ({ billingAddress }) => billingAddress?.province],
  [msg('Note'), 60, ({ notes }) => notes],
  [msg('Opposizione Sistema TS'), 24, ({ objectsToTs }) => (objectsToTs ? 'X' : null)],
];

export function clientsXlsx(db: Db, professionalId: string, locale: Locale): AsyncGenerator<Uint8Array> {
  const clients = db
    .selectFrom('clients')
    .select(FIELDS)
    .where('professionalId', '=', professionalId)
    .where('deletedAt', 'is', null)
    .orderBy('foldedName')
    .orderBy('id');
  async function* rows(): AsyncGenerator<Cell[][]> {
    yield [bold(COLUMNS.map(([heading]) => translate(heading, locale)))];
    for await (const batch of batchesOf(db, clients, 'id', { still: IS_KEPT }))
      yield batch.map((client) => COLUMNS.map(([, , cell]) => cell(client)));
  }
  const widths = COLUMNS.map(([, width]) => width);
  return xlsxOf([{ name: translate(msg('Clienti'), locale), batches: rows(), widths, hasHeadings: true }]);
}
