import {
  quarterOf,
  signed,
  STAMP_KINDS,
  stampDeadlineOf,
  type StampKind,
  stampKindOf,
  sumOf,
} from '#domain/invoices/accounts.ts';
import { type InvoiceDocument, isTraceable, type Paid } from '#domain/invoices/document.ts';
import type { PaymentMethod } from '#domain/till.ts';
import type { Sheet } from '#server/xlsx/cells.ts';
import type { Registered } from './books.ts';
import { type Column, count, date, money, sheetOf, text } from './tables.ts';

// The reader is an Italian accountant, whatever language the professional uses.

const METHODS: Record<PaymentMethod, string> = {
  card: 'Carta online',
  cash: 'Contanti',
  pos: 'POS',
  transfer: 'Bonifico',
  shop: 'Non indicato',
};

const STAMPS: Record<StampKind, string> = { electronic: 'Elettronico', virtual: 'Virtuale', sticker: 'Marca' };

export const methodsOf = (payments: Paid[]): string =>
  [...new Set(payments.map(({ method }) => METHODS[method]))].join(', ');

export const vatOf = ({ nature, vatRate }: InvoiceDocument): string => nature ?? `${vatRate}%`;

/** As the sales export writes it. */
export const REFERENCE: Column<{ saleId: string }> = text('Riferimento', 30, ({ saleId }) => `PR-${saleId}`);

interface Listed {
  document: InvoiceDocument;
}

const NAMED: Column<Listed>[] = [
  date('Data', ({ document }) => document.date),
  text('Numero', 16, ({ document }) => document.label),
  text('Documento', 16, ({ document }) => (document.kind === 'invoice' ? 'Fattura' : 'Nota di credito')),
];

const DESCRIPTION: Column<Listed> = text('Descrizione', 50, ({ document }) => document.description);

/** For rows that stand for one document or for several. */
export function partColumns<Item>(documentsOf: (item: Item) => InvoiceDocument[]): Column<Item>[] {
  const part = (heading: string, of: (document: InvoiceDocument) => number): Column<Item> =>
    money(heading, (item) => sumOf(documentsOf(item), of));
  return [
    part('Compenso', (each) => signed(each, 'fee')),
    part('Contributo', (each) => signed(each, 'contribution')),
    part('Imponibile', (each) => signed(each, 'fee') + signed(each, 'contribution')),
    part('IVA', (each) => signed(each, 'vat')),
    part('Totale', (each) => signed(each, 'total')),
    part('Bollo', ({ stamp }) => stamp),
  ];
}

const yesOrNo = (isSo: boolean): string => (isSo ? 'Sì' : 'No');

const REGISTER: Column<Registered>[] = [
  ...NAMED,
  text('Cliente', 26, ({ document }) => document.buyer.name),
  text('Codice fiscale', 20, ({ document }) => document.buyer.fiscalCode),
  ...partColumns(({ document }: Registered) => [document]),
  text('Aliquota o natura', 17, ({ document }) => vatOf(document)),
  text(
    'Cassa',
    14,
    ({ document: { fund, fundRate } }) => fund && `${fund.toUpperCase()} ${fundRate.toLocaleString('it')}%`,
  ),
  date('Data pagamento', ({ document }) => document.payments.at(-1)?.day),
  text('Metodo', 18, ({ document }) => methodsOf(document.payments)),
  text('Tracciabile', 12, ({ document: { payments } }) => (payments.length > 0 ? yesOrNo(isTraceable(payments)) : '')),
  text('Canale', 22, ({ hasXml }) => (hasXml ? 'SdI' : 'Sanitaria, fuori da SdI')),
  date('Segnata come caricata su SdI', ({ uploadedOn }) => uploadedOn),
  text('Tipo di bollo', 13, ({ document }) => {
    const kind = stampKindOf(document);
    return kind && STAMPS[kind];
  }),
  text('Numero della marca', 19, ({ sticker }) => sticker),
  DESCRIPTION,
  text('Stornata', 10, ({ isAnnulled }) => (isAnnulled ? 'Sì' : '')),
  REFERENCE,
];

export const registerSheet = (register: Registered[]): Sheet => sheetOf('Registro', REGISTER, register);

interface Stamped {
  kind: StampKind;
  day: string;
  documents: Registered[];
}

const HOW_PAID: Record<StampKind, string> = {
  electronic: 'Si versa per trimestre, con F24 o dal portale Fatture e Corrispettivi',
  virtual: 'Si versa secondo l’autorizzazione al bollo virtuale',
  sticker: 'Nulla da versare: la marca va applicata sull’originale',
};

const STAMPED: Column<Stamped>[] = [
  text('Trimestre', 18, ({ day }) => `${quarterOf(day)}° trimestre ${day.slice(0, 4)}`),
  text('Tipo di bollo', 13, ({ kind }) => STAMPS[kind]),
  count('Documenti', ({ documents }) => documents.length),
  money('Bollo', ({ documents }) => sumOf(documents, ({ document }) => document.stamp)),
  date('Scadenza ordinaria', ({ kind, day }) => (kind === 'electronic' ? stampDeadlineOf(day) : null)),
  count('Marche senza numero', ({ kind, documents }) =>
    kind === 'sticker' ? documents.filter(({ sticker }) => !sticker).length : 0,
  ),
  text('Come si paga', 64, ({ kind }) => HOW_PAID[kind]),
];

export function stampSheet(register: Registered[]): Sheet {
  const quarters = Map.groupBy(register, ({ document }) => stampDeadlineOf(document.date));
  const rows = [...quarters.values()].flatMap((all) =>
    STAMP_KINDS.flatMap((kind) => {
      const documents = all.filter(({ document }) => stampKindOf(document) === kind);
      return documents[0] ? { kind, day: documents[0].document.date, documents } : [];
    }),
  );
  return sheetOf(
    'Bolli',
    STAMPED,
    rows,
    'Sono contati solo i documenti con data nel periodo, anche quando il trimestre è più lungo. Il bollo è a carico del professionista.',
    'Per i documenti elettronici fa fede il conteggio dell’Agenzia delle Entrate. Gli importi piccoli dei primi due trimestri si possono versare più tardi.',
  );
}

const RECEIVED: Column<Listed>[] = [
  ...NAMED,
  text('Fornitore', 26, ({ document }) => document.seller.name),
  text('Partita IVA', 14, ({ document }) => document.seller.vatNumber),
  money('Imponibile', ({ document }) => signed(document, 'fee')),
  money('IVA', ({ document }) => signed(document, 'vat')),
  money('Totale', ({ document }) => signed(document, 'total')),
  DESCRIPTION,
];

export const commissionSheet = (documents: InvoiceDocument[]): Sheet =>
  sheetOf(
    'Commissioni ricevute',
    RECEIVED,
    documents.map((document) => ({ document })),
    'Le fatture di Premura con data nel periodo. Sono già pagate: la commissione è trattenuta dagli incassi online.',
    'Il totale può differire dalle commissioni delle vendite: qui sono tolti i coupon, e mancano i mesi non ancora fatturati o fatturati fuori da Premura.',
  );
