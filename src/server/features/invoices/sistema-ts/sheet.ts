import { type RawBuilder, sql } from 'kysely';
import type { InvoiceDocument } from '#domain/invoices/document.ts';
import { expenseOf, type TsExpense, type TsOperation, type TsState } from '#domain/invoices/sistema-ts.ts';
import type { Day, DayRange } from '#domain/time.ts';
import { allOf, columnOf, inParts, inTurns, isAmong } from '#server/db/batches.ts';
import type { Db } from '#server/db/tables.ts';
import { heading, type Row, type Value } from '#server/xlsx/cells.ts';
import { xlsxOf } from '#server/xlsx/xlsx.ts';
import { paidIn, type Report, REPORTS } from './reports.ts';

interface Reported extends Report, TsExpense {
  document: InvoiceDocument;
}

export interface Line {
  /** Of its document, in the order of issue. */
  sequence: number;
  state: TsState | null;
  row: Row;
}

const date = (day?: Day): Value => day && { day };
const yesOrNo = (isSo: boolean): string => (isSo ? 'SI' : 'NO');

const OPERATIONS: Record<TsOperation, string> = {
  insert: 'Inserimento',
  change: 'Variazione',
  refund: 'Rimborso',
  cancel: 'Cancellazione',
};

const STATES: Record<TsState, string> = {
  manual: 'Da comunicare',
  paused: 'Da comunicare: invio sospeso',
  refused: 'Rifiutato dal Sistema TS',
  waiting: 'In invio da Premura',
  blocked: 'In attesa di un documento collegato',
  sent: 'Inviato da Premura',
  cancelled: 'Cancellato',
  forgone: 'Visita non svolta: se già inviato, va cancellato',
  elsewhere: 'Comunicato altrove',
};

const COLUMNS: [heading: string, width: number, cell: (reported: Reported) => Value][] = [
  ['Operazione', 14, ({ operation }) => operation && OPERATIONS[operation]],
  ['Codice fiscale proprietario', 26, ({ document }) => document.seller.fiscalCode],
  ['Partita IVA', 14, ({ id }) => id.vatNumber],
  ['Data emissione', 15, ({ id }) => date(id.date)],
  ['Dispositivo', 11, () => '1'],
  ['Numero documento', 19, ({ id }) => id.number],
  ['Tipo documento', 16, () => 'F'],
  ['Data pagamento', 16, ({ paidOn }) => date(paidOn)],
  ['Pagamento anticipato', 21, ({ isPaidAhead }) => yesOrNo(isPaidAhead)],
  ['Codice fiscale cittadino', 23, ({ patientCode }) => patientCode],
  ['Opposizione', 12, ({ objects }) => yesOrNo(objects)],
  ['Pagamento tracciato', 20, ({ isTraceable }) => yesOrNo(isTraceable)],
  ['Tipo spesa', 11, ({ type }) => type],
  ['Importo', 11, ({ amount }) => ({ cents: amount })],
  ['Natura IVA', 11, ({ nature }) => nature],
  ['Numero documento rimborsato', 29, ({ document }) => document.corrects?.label],
  ['Data documento rimborsato', 26, ({ document }) => date(document.corrects?.date)],
  ['Stato', 36, ({ state }) => (state ? STATES[state] : 'Annullato: se già inviato, va cancellato')],
  ['Protocollo', 20, ({ protocol }) => protocol],
  ['Messaggi', 50, ({ messages }) => messages.map(({ code, text: said }) => `${code} ${said}`).join('; ')],
];

/** Apart, so that whoever sends the first sheet sends nothing twice. */
const SHEETS: Record<string, (TsState | null)[]> = {
  'Da comunicare': ['manual', 'paused', 'refused'],
  'Già comunicati o in invio': ['waiting', 'blocked', 'sent', 'elsewhere', 'cancelled'],
  Annullati: [null, 'forgone'],
};

async function linesWith(db: Db, invoiceIds: string[]): Promise<Line[]> {
  const documentOf = (column: string): RawBuilder<InvoiceDocument> =>
    sql`(select document from invoices where id = ${sql.ref(column)})`;
  const rows = await db
    .selectFrom(REPORTS)
    .selectAll('t')
    .select([documentOf('t.invoiceId').as('document'), documentOf('t.expenseId').as('invoice')])
    .select(sql<number>`(select sequence from invoices where id = t.invoice_id)`.as('sequence'))
    .where(isAmong('t.invoiceId', invoiceIds))
    .execute();
  return rows
    .filter(({ state, isAnnulled }) => state !== null || isAnnulled)
    .map(({ invoice, sequence, ...report }) => {
      const reported = { ...report, ...expenseOf(report.document, invoice, report) };
      return { sequence, state: report.state, row: COLUMNS.map(([, , cell]) => cell(reported)) };
    });
}

/** What Sistema TS is to be told, or has been told, of these days' payments. */
export async function linesOf(db: Db, professionalId: string, days: DayRange): Promise<Line[]> {
  const paid = db.selectFrom('tsReports as t').select('invoiceId').where('professionalId', '=', professionalId);
  const ids = await columnOf(db, paid.where(paidIn(days)));
  const lines = await allOf(inTurns(inParts(ids), (some) => linesWith(db, some)));
  if (lines.every(({ state }) => state === null) && !(await isReporting(db, professionalId))) return [];
  return lines.toSorted((a, b) => a.sequence - b.sequence);
}

async function isReporting(db: Db, professionalId: string): Promise<boolean> {
  const account = db.selectFrom('tsAccounts').select('isOn').where('professionalId', '=', professionalId);
  return (await account.executeTakeFirst())?.isOn ?? true;
}

function* rowsOf(lines: Line[]): Generator<Row[]> {
  yield [COLUMNS.map(([name]) => heading(name))];
  for (const some of inParts(lines)) yield some.map(({ row }) => row);
}

export function workbookOf(lines: Line[]): AsyncGenerator<Uint8Array> {
  const widths = COLUMNS.map(([, width]) => width);
  const sheets = Object.entries(SHEETS).flatMap(([name, states], index) => {
    const own = lines.filter(({ state }) => states.includes(state));
    return index === 0 || own.length > 0 ? { name, batches: rowsOf(own), widths, hasHeadings: true } : [];
  });
  return xlsxOf(sheets);
}
