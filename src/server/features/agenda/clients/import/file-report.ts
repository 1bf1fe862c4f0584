import type { ClientImport, ImportedSheet } from '#contract/models/client-import.ts';
import { IMPORT_LIMIT } from '#domain/client-import.ts';
import { rowText, samplesOf, shortened } from './cells.ts';
import type { ClientFile } from './read-file.ts';
import type { Layout } from './sheet.ts';

const SAMPLE_CELLS = 3;
/** Offered as the headings, besides those down to the present ones. */
const TOP_ROWS = 8;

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

/** What can be said of a file before its rows are compared with the clients. */
export interface FileReport extends Pick<ClientFile, 'bad' | 'skipped'> {
  described: Pick<ClientImport, 'format' | 'sheets' | 'skipped' | 'usedColumns' | 'ignoredColumns'>;
  goodRows: number;
}

export function reportOnFile({ format, layouts, good, bad, skipped }: ClientFile): FileReport {
  const columns = layouts.flatMap((layout) => (layout.included ? layout.columns : []));
  const headings = (isUsed: boolean): string[] => [
    ...new Set(
      columns.flatMap(({ heading, meaning }) => (heading && (meaning !== 'ignore') === isUsed ? heading : [])),
    ),
  ];
  return {
    described: {
      format,
      sheets: layouts.map(presentSheet),
      skipped: skipped.length,
      usedColumns: headings(true),
      ignoredColumns: headings(false),
    },
    goodRows: good.length,
    bad,
    skipped: skipped.slice(0, IMPORT_LIMIT.listedRows),
  };
}
