import { type Zipped, zipOf } from '#server/http/zip.ts';
import type { Sheet } from './cells.ts';
import { STYLES } from './styles.ts';
import { escaped, SharedText, worksheetOf } from './worksheet.ts';

// The libraries that are kept up either hold a whole workbook in memory, or stream only one sheet.

const SCHEMAS = 'http://schemas.openxmlformats.org';
const [MAIN, RELATIONS] = [`${SCHEMAS}/spreadsheetml/2006/main`, `${SCHEMAS}/officeDocument/2006/relationships`];

function part(name: string, root: string, namespace: string, inside: Iterable<string> | AsyncIterable<string>): Zipped {
  async function* content(): AsyncGenerator<string> {
    yield `<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n<${root} xmlns="${namespace}">`;
    yield* inside;
    yield `</${root}>`;
  }
  return { name, content: content() };
}

type Member = [kind: string, path: string];

function relations(name: string, members: Member[]): Zipped {
  const each = members.map(
    ([kind, path], at) => `<Relationship Id="rId${at + 1}" Type="${RELATIONS}/${kind}" Target="${path}"/>`,
  );
  return part(name, 'Relationships', `${SCHEMAS}/package/2006/relationships`, [each.join('')]);
}

function contentTypes(members: Member[]): Zipped {
  const type = 'application/vnd.openxmlformats-officedocument.spreadsheetml';
  const each = [
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>',
    '<Default Extension="xml" ContentType="application/xml"/>',
    ...members.map(([kind, path]) => `<Override PartName="/xl/${path}" ContentType="${type}.${kind}+xml"/>`),
  ];
  return part('[Content_Types].xml', 'Types', `${SCHEMAS}/package/2006/content-types`, [each.join('')]);
}

function* partsOf(sheets: Sheet[]): Generator<Zipped> {
  const pathOf = (at: number): string => `worksheets/sheet${at + 1}.xml`;
  const members: Member[] = [
    ...sheets.map((_, at): Member => ['worksheet', pathOf(at)]),
    ['styles', 'styles.xml'],
    ['sharedStrings', 'sharedStrings.xml'],
  ];
  const names = sheets.map(
    ({ name }, at) => `<sheet name="${escaped(name)}" sheetId="${at + 1}" r:id="rId${at + 1}"/>`,
  );
  const workbook = `<bookViews><workbookView/></bookViews><sheets xmlns:r="${RELATIONS}">${names.join('')}</sheets>`;
  const shared = new SharedText();

  yield contentTypes([['sheet.main', 'workbook.xml'], ...members]);
  yield relations('_rels/.rels', [['officeDocument', 'xl/workbook.xml']]);
  yield relations('xl/_rels/workbook.xml.rels', members);
  yield part('xl/workbook.xml', 'workbook', MAIN, [workbook]);
  yield part('xl/styles.xml', 'styleSheet', MAIN, [STYLES]);
  for (const [at, sheet] of sheets.entries())
    yield part(`xl/${pathOf(at)}`, 'worksheet', MAIN, worksheetOf(sheet, shared));
  yield part('xl/sharedStrings.xml', 'sst', MAIN, [shared.toXml()]);
}

/** Every spreadsheet is written here, one sheet after another and a batch of rows at a time. */
export const xlsxOf = (sheets: Sheet[]): AsyncGenerator<Uint8Array> => zipOf(partsOf(sheets));
