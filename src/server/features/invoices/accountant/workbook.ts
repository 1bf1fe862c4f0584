import { dayFirst, eachMonth } from '#domain/calendar.ts';
import { FLAT_RATE_LIMITS, totalOfReconciled } from '#domain/invoices/accounts.ts';
import type { InvoiceDocument, Paid } from '#domain/invoices/document.ts';
import { daysOfPeriod } from '#domain/sales-period.ts';
import { formatEuros, fullName } from '#domain/wording.ts';
import { bold, type Row, type Sheet } from '#server/xlsx/cells.ts';
import { xlsxOf } from '#server/xlsx/xlsx.ts';
import type { SaleAccount } from './books.ts';
import type { Contents, Outside } from './contents.ts';
import {
  commissionSheet,
  methodsOf,
  partColumns,
  REFERENCE,
  registerSheet,
  stampSheet,
  vatOf,
} from './register-sheets.ts';
import { type Column, count, date, money, notes, sheetOf, table, text } from './tables.ts';

const SOLD: Column<SaleAccount>[] = [
  text('Cliente', 26, ({ clientName }) => clientName),
  text('Servizio', 32, ({ description }) => description),
];

function uninvoicedSheet({ sales }: Contents): Sheet {
  const rows = sales.flatMap((sale) => sale.toInvoice.map((payment) => ({ ...sale, payment })));
  const columns: Column<SaleAccount & { payment: Paid }>[] = [
    date('Data pagamento', ({ payment }) => payment.day),
    ...SOLD,
    text('Metodo', 14, ({ payment }) => methodsOf([payment])),
    money('Importo', ({ payment }) => payment.amount),
    text('Note', 36, ({ lacksDetails }) => (lacksDetails ? 'Mancano il codice fiscale o l’indirizzo' : '')),
    REFERENCE,
  ];
  return sheetOf(
    'Da fatturare',
    columns,
    rows.toSorted((a, b) => a.payment.day.localeCompare(b.payment.day)),
    'Gli incassi del periodo che oggi non sono su nessuna fattura, al netto dei rimborsi. Una fattura va emessa entro 12 giorni dal pagamento.',
  );
}

function inWords({ label, day, amount }: Outside): string {
  const what = label ? `documento ${label}` : amount > 0 ? 'incasso' : 'rimborso o rettifica';
  return `${what} del ${dayFirst(day, '/')} (${formatEuros(amount, 'it-IT')})`;
}

function reconciliationSheet({ sales, outside }: Contents): Sheet {
  const others = Map.groupBy(outside, ({ saleId }) => saleId);
  const why = ({ saleId, awaitsCredit }: SaleAccount): string =>
    [...(others.get(saleId) ?? []).map(inWords), ...(awaitsCredit ? ['nota di credito in emissione'] : [])].join('; ');
  const columns: Column<SaleAccount>[] = [
    ...SOLD,
    money('Pagato dal cliente', ({ paid }) => paid),
    money('Fatturato qui', ({ invoiced }) => invoiced),
    money('Fatturato altrove', ({ elsewhere }) => elsewhere),
    money('Da fatturare', ({ uninvoiced }) => uninvoiced),
    money('Di altri periodi', ({ carried }) => carried),
    text('Fuori dal periodo', 60, why),
    REFERENCE,
  ];
  return sheetOf(
    'Quadratura',
    columns,
    sales,
    'Una riga per ogni visita o pacchetto. Il pagato dal cliente è quello del file delle vendite, ed è la somma delle quattro colonne che lo seguono.',
    '«Fatturato altrove» è ciò che il professionista dichiara coperto da uno scontrino o da un altro programma.',
  );
}

type Group = [name: string, documents: InvoiceDocument[]];

function totalsBy(heading: string, groups: Group[]): Row[] {
  const columns: Column<Group>[] = [
    text(heading, 0, ([name]) => name),
    count('Documenti', ([, documents]) => documents.length),
    ...partColumns(([, documents]: Group) => documents),
  ];
  return [[], ...Array.from(table(columns, groups)).flat()];
}

const amounts = (...lines: [name: string, cents: number][]): Row[] => lines.map(([name, cents]) => [name, { cents }]);

function receiptRows({ receipts }: Contents): Row[] {
  if (!receipts) return [];
  return [
    [],
    ...amounts(
      [`Incassi del ${receipts.year} su Premura, ai fini del limite`, receipts.counted],
      ['Contributi integrativi esclusi', receipts.contributions],
      ['Limite del regime forfettario', FLAT_RATE_LIMITS.next],
    ),
  ];
}

function summarySheet(contents: Contents): Sheet {
  const { me, period, madeOn, register, sales } = contents;
  const days = daysOfPeriod(period);
  const documents = register.map(({ document }) => document);
  const { paid, invoiced, elsewhere, uninvoiced, carried } = totalOfReconciled(sales);
  const months = eachMonth(days).map((month): Group => [
    dayFirst(month, '/'),
    documents.filter((each) => each.date.startsWith(month)),
  ]);
  const rows: Row[] = [
    bold([`Fatture di ${fullName(me)} su Premura, in euro`]),
    ['Partita IVA', me.vatNumber],
    ['Dal', { day: days.firstDay }],
    ['Al', { day: days.lastDay }],
    ['Situazione al', { day: madeOn }],
    [],
    ...amounts(
      ['Fatturato qui, meno le note di credito', invoiced],
      ['Fatturato altrove', elsewhere],
      ['Da fatturare', uninvoiced],
      ['Di altri periodi', carried],
    ),
    bold(['Pagato dal cliente', { cents: paid }]),
    ...totalsBy('Aliquota o natura', [...Map.groupBy(documents, vatOf)]),
    ...(months.length > 1 ? totalsBy('Mese', months) : []),
    ...receiptRows(contents),
    ...notes(
      'I documenti contano alla loro data, gli incassi a quella del pagamento. Le note di credito sono in negativo.',
      '«Di altri periodi» è un incasso il cui documento cade fuori dal periodo, o il contrario: il foglio Quadratura dice quale.',
      'Un coupon è uno sconto in fattura, e Premura lo toglie dalle sue commissioni. Gli incassi fuori da Premura non sono compresi.',
      'Premura non trasmette nulla a SdI e non fa la conservazione a norma. Le fatture sanitarie non hanno un XML e non vanno inviate a SdI.',
    ),
  ];
  return { name: 'Riepilogo', batches: [rows], widths: [48, ...Array.from({ length: 7 }, () => 14)] };
}

export function workbookOf(contents: Contents): AsyncGenerator<Uint8Array> {
  return xlsxOf([
    summarySheet(contents),
    registerSheet(contents.register),
    stampSheet(contents.register),
    uninvoicedSheet(contents),
    reconciliationSheet(contents),
    ...(contents.commission.length > 0 ? [commissionSheet(contents.commission)] : []),
  ]);
}
