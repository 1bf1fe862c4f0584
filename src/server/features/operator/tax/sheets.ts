import { dayFirst } from '#domain/calendar.ts';
import { signed } from '#domain/invoices/accounts.ts';
import type { InvoiceDocument } from '#domain/invoices/document.ts';
import { birthDateIn, isCompanyCode, type Reported, type SellerField, totalOf } from '#domain/invoices/sellers.ts';
import type { Day, Month } from '#domain/time.ts';
import { type Column, count, date, money, sheetOf, text } from '#server/features/invoices/accountant/tables.ts';
import type { Seller } from '#server/features/invoices/commission/sellers.ts';
import type { Sheet } from '#server/xlsx/cells.ts';
import { xlsxOf } from '#server/xlsx/xlsx.ts';

// The reader is an Italian accountant, whatever language the operator uses.

interface Registered {
  month: Month;
  document: InvoiceDocument;
  isTransmitted: boolean;
}

type Reportable = Seller & { quarters: Reported[] };

interface Dac7Table {
  rows: Reportable[];
  year: number;
  countedUpTo: Month | null;
  today: Day;
}

export interface Spreadsheet {
  name: string;
  content: AsyncIterable<Uint8Array>;
}

const REGISTER: Column<Registered>[] = [
  date('Data', ({ document }) => document.date),
  text('Numero', 18, ({ document }) => document.label),
  text('Documento', 16, ({ document }) => (document.kind === 'invoice' ? 'Fattura' : 'Nota di credito')),
  text('Cliente', 30, ({ document }) => document.buyer.name),
  text('Partita IVA', 14, ({ document }) => document.buyer.vatNumber),
  text('Codice fiscale', 20, ({ document }) => document.buyer.fiscalCode),
  money('Imponibile', ({ document }) => signed(document, 'fee')),
  money('IVA', ({ document }) => signed(document, 'vat')),
  money('Totale', ({ document }) => signed(document, 'total')),
  text('Commissioni di', 16, ({ month }) => dayFirst(month, '/')),
  text('Si riferisce a', 18, ({ document }) => document.corrects?.label),
  text('Segnato come trasmesso', 24, ({ isTransmitted }) => (isTransmitted ? 'Sì' : 'No')),
];

const FIELD_NAMES: Record<SellerField, string> = {
  fiscalCode: 'codice fiscale',
  businessName: 'ragione sociale',
  billingAddress: 'indirizzo',
  iban: 'IBAN',
};

function figureColumns(period: string, of: (seller: Reportable) => Reported): Column<Reportable>[] {
  return [
    money(`Corrispettivo ${period}`, (seller) => of(seller).consideration),
    count(`Attività ${period}`, (seller) => of(seller).activities),
    money(`Commissioni ${period}`, (seller) => of(seller).fees),
  ];
}

function dac7Sheet({ rows, year, countedUpTo, today }: Dac7Table): Sheet {
  const ofPerson = (seller: Seller, name: string): string | null => (isCompanyCode(seller.fiscalCode) ? null : name);
  const columns: Column<Reportable>[] = [
    text('Cognome', 20, (seller) => ofPerson(seller, seller.lastName)),
    text('Nome', 18, (seller) => ofPerson(seller, seller.firstName)),
    text('Ragione sociale', 28, ({ businessName }) => businessName),
    text('Tipo', 15, ({ fiscalCode }) => (isCompanyCode(fiscalCode) ? 'Entità' : 'Persona fisica')),
    text('Codice fiscale', 20, ({ fiscalCode }) => fiscalCode),
    text('Partita IVA', 14, ({ vatNumber }) => vatNumber),
    date('Data di nascita', ({ fiscalCode }) => birthDateIn(fiscalCode, today)),
    text('Indirizzo', 30, ({ billingAddress }) => billingAddress?.street),
    text('CAP', 8, ({ billingAddress }) => billingAddress?.postalCode),
    text('Comune', 20, ({ billingAddress }) => billingAddress?.city),
    text('Provincia', 10, ({ billingAddress }) => billingAddress?.province),
    text('Stato', 7, () => 'IT'),
    text('IBAN', 32, ({ iban }) => iban),
    ...[0, 1, 2, 3].flatMap((at) => figureColumns(`T${at + 1}`, ({ quarters }) => totalOf(quarters.slice(at, at + 1)))),
    ...figureColumns('anno', ({ quarters }) => totalOf(quarters)),
    text('Dati mancanti', 32, ({ missing }) => missing.map((field) => FIELD_NAMES[field]).join(', ')),
    text('Account', 28, ({ userId }) => userId),
  ];
  const counted = countedUpTo ? `è contato fino al mese ${dayFirst(countedUpTo, '/')}` : 'non ha mesi contati';
  return sheetOf(
    `DAC7 ${year}`,
    columns,
    rows,
    ...(countedUpTo === `${year}-12` ? [] : [`PROVVISORIO: l’anno ${counted}.`]),
    'Importi in euro. Sono servizi personali prenotati su Premura, pagati online o in studio. Non ci sono gli appuntamenti e i pacchetti che il professionista ha inserito da sé.',
    'Il corrispettivo è quanto hanno pagato i clienti, meno rimborsi e commissioni. Le commissioni sono IVA inclusa, meno i coupon. Premura non trattiene imposte.',
    'Un rimborso conta nel trimestre in cui è disposto, che può quindi essere negativo. Una visita rimborsata per intero è tolta dalle attività.',
    'La data di nascita è ricavata dal codice fiscale. Premura non invia questa tabella all’Agenzia delle Entrate.',
  );
}

export function dac7Spreadsheet(table: Dac7Table): Spreadsheet {
  return { name: `dac7-${table.year}.xlsx`, content: xlsxOf([dac7Sheet(table)]) };
}

export function registerSpreadsheet(month: Month, rows: Registered[]): Spreadsheet {
  const note = 'I documenti con data nel mese. Le note di credito sono in negativo.';
  const content = xlsxOf([sheetOf('Registro', REGISTER, rows, note)]);
  return { name: `registro-commissioni-${month}.xlsx`, content };
}
