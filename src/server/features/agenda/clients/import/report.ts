import type { ClientImport, ImportedSheet, NamesakeRow, RowWithReason } from '#contract/models/client-import.ts';
import { IMPORT_LIMIT } from '#domain/client-import.ts';
import type { Locale } from '#domain/locale.ts';
import { describeProblem } from '#domain/problems.ts';
import { I18N } from '#server/i18n.ts';
import { rowText, samplesOf, shortened } from './cells.ts';
import type { Doubt, Plan } from './plan.ts';
import type { ClientFile } from './read-file.ts';
import type { GoodRow, ListedRow } from './rows.ts';
import type { Layout } from './sheet.ts';

const SAMPLE_ROWS = 50;
const SAMPLE_CELLS = 3;
/** Offered as the headings, besides those down to the present ones. */
const TOP_ROWS = 8;
/** A row that waits for an answer, or that changes a client, matters more than one that is added. */
const URGENCY = { undecided: 0, completed: 1, added: 2 };

type Place = Pick<GoodRow, 'sheet' | 'row'>;
const placeOf = ({ sheet, row, name }: GoodRow): Place & { name: string } => ({ sheet, row, name });
const inFileOrder = (a: Place, b: Place): number => a.sheet - b.sheet || a.row - b.row;
const first = <Item>(items: Item[]): Item[] => items.slice(0, IMPORT_LIMIT.listedRows);

function presentSheet({ index, sheet, included, header, rows, columns }: Layout): ImportedSheet {
  const above = sheet.rows.length - rows.length;
  const top = sheet.statedColumns ? [] : sheet.rows.slice(0, Math.min(above + TOP_ROWS, IMPORT_LIMIT.titleRows));
  return {
    sheet: index,
    name: shortened(sheet.name),
    included,
    rows: rows.length,
    headerRow: header?.number ?? 0,
    topRows: top.map((row) => ({ row: row.number, text: rowText(row) })),
    columns: columns.map(({ index: column, ...rest }) => ({
      column,
      ...rest,
      samples: samplesOf(rows, column, SAMPLE_CELLS),
    })),
  };
}

const presentDoubt = ({ row, candidates, ...verdict }: Doubt): NamesakeRow => ({
  ...placeOf(row),
  ...row.details,
  ...verdict,
  candidates: candidates.map(({ id = '', details, lentPhone }) => ({
    _id: id,
    ...details,
    phoneNumber: details.phoneNumber ?? lentPhone ?? null,
    notes: details.notes && shortened(details.notes),
  })),
});

export function reportOn(file: ClientFile, { added, completed, refused, doubts }: Plan, locale: Locale): ClientImport {
  const explain = ({ fault, ...row }: ListedRow): RowWithReason => ({
    ...row,
    message: describeProblem(fault, I18N[locale]),
  });
  const bad = [...file.bad, ...refused.map(({ row, fault }) => ({ ...placeOf(row), value: '', fault }))];
  const unread = [...added, ...completed].flatMap(({ row }) =>
    row.unread.map(({ value, fault }) => ({ ...placeOf(row), value: shortened(value), fault })),
  );
  const columns = file.layouts.flatMap((layout) => (layout.included ? layout.columns : []));
  const headings = (isUsed: boolean): string[] => [
    ...new Set(
      columns.flatMap(({ heading, meaning }) => (heading && (meaning !== 'ignore') === isUsed ? heading : [])),
    ),
  ];
  return {
    format: file.format,
    sheets: file.layouts.map(presentSheet),
    added: added.length,
    known: file.good.length - added.length - refused.length,
    completed: completed.length,
    sample: added
      .toSorted((a, b) => inFileOrder(a.row, b.row))
      .slice(0, SAMPLE_ROWS)
      .map(({ row }) => ({ ...placeOf(row), ...row.details })),
    completedRows: first(completed).map(({ row, gains }) => ({ ...placeOf(row), ...gains })),
    namesakeRows: first(doubts.toSorted((a, b) => URGENCY[a.outcome] - URGENCY[b.outcome]))
      .map(presentDoubt)
      .toSorted(inFileOrder),
    namesakes: doubts.length,
    badRows: bad.toSorted(inFileOrder).map(explain),
    skippedRows: first(file.skipped).map(explain),
    skipped: file.skipped.length,
    unreadCells: first(unread).map(explain),
    unread: unread.length,
    usedColumns: headings(true),
    ignoredColumns: headings(false),
  };
}
