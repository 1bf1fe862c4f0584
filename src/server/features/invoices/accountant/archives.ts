import { crc32 } from 'node:zlib';
import type { InvoiceDocument } from '#domain/invoices/document.ts';
import { tsSheetName } from '#domain/invoices/sistema-ts.ts';
import { daysOfPeriod, type Period, salesFileName } from '#domain/sales-period.ts';
import type { Scope, Site } from '#server/app.ts';
import { allOf, batchesOf } from '#server/db/batches.ts';
import type { Db } from '#server/db/tables.ts';
import { Failure } from '#server/failure.ts';
import { salesXlsx } from '#server/features/billing/exports/sales-xlsx.ts';
import { invoicePdf, pdfNameOf } from '#server/features/invoices/files/pdf.ts';
import { invoiceXml, xmlNameOf } from '#server/features/invoices/files/xml.ts';
import { HAS_XML } from '#server/features/invoices/rows.ts';
import { workbookOf as tsWorkbookOf } from '#server/features/invoices/sistema-ts/sheet.ts';
import type { Zipped } from '#server/http/zip.ts';
import { atOneMoment } from './books.ts';
import { type Contents, readContents } from './contents.ts';
import { toUpload } from './sdi-uploads.ts';
import { workbookOf } from './workbook.ts';

/** A file that is made only when the download reaches it. */
type Maker = () => Zipped | Promise<Zipped>;

export interface Archive {
  name: string;
  files: Maker[];
}

function sheetsOf(contents: Contents): Zipped[] {
  const { period, me, exported, tsLines } = contents;
  const basis = { period, by: 'payment' } as const;
  return [
    { name: `registro-fatture-${period}.xlsx`, content: workbookOf(contents) },
    { name: salesFileName(period, basis, 'xlsx'), content: salesXlsx(me, exported, basis) },
    ...(tsLines.length > 0 ? [{ name: tsSheetName(period), content: tsWorkbookOf(tsLines) }] : []),
  ];
}

function xmlOf(document: InvoiceDocument, folder = ''): Maker {
  return () => ({ name: folder + xmlNameOf(document), content: Buffer.from(invoiceXml(document)) });
}

function filesOf(
  { document, sticker, hasXml = true }: { document: InvoiceDocument; sticker?: string | null; hasXml?: boolean },
  folder: string,
): Maker[] {
  const pdf: Maker = async () => ({
    name: `${folder}/pdf/${pdfNameOf(document)}`,
    content: await invoicePdf(document, { sticker }),
  });
  return hasXml ? [pdf, xmlOf(document, `${folder}/xml/`)] : [pdf];
}

/** The database is read once, before the first byte. */
export async function packageOf(
  { db, now, settings }: Scope & Site,
  professionalId: string,
  period: Period,
): Promise<Archive> {
  const contents = await atOneMoment(db, professionalId, (still) =>
    readContents({ db: still, now, settings }, professionalId, period),
  );
  const files = [
    ...contents.register.flatMap((row) => filesOf(row, 'fatture-emesse')),
    ...contents.commission.flatMap((document) => filesOf({ document }, 'commissioni-ricevute')),
    // Last: each is itself a zip, whose entries would mislead a client that counts ours as they arrive.
    ...sheetsOf(contents).map((sheet) => () => sheet),
  ];
  return { name: `premura-commercialista-${period}.zip`, files };
}

/** From A0000 to OZZZZ: the XML files have P0000 and on. */
const ZIP_IDS = { first: 10 * 36 ** 4, count: 15 * 36 ** 4 };

/** SdI wants a zip named as an XML is, and takes a name once. The same documents get the same one, so a repeat is refused. */
function sdiZipNameOf(xmlNames: string[]): string {
  const id = ZIP_IDS.first + (crc32(xmlNames.toSorted().join('')) % ZIP_IDS.count);
  return `${xmlNames[0]?.split('_')[0]}_${id.toString(36).toUpperCase()}.zip`;
}

/** Without a period, those still to upload. */
export async function xmlArchiveOf(db: Db, professionalId: string, period?: Period): Promise<Archive> {
  const days = period && daysOfPeriod(period);
  const own = db
    .selectFrom('invoices as i')
    .select('document')
    .where('professionalId', '=', professionalId)
    .orderBy('sequence');
  const batches = days
    ? batchesOf(
        db,
        own.where(HAS_XML).where((eb) => eb.between('date', days.firstDay, days.lastDay)),
        'id',
      )
    : batchesOf(db, toUpload(db, professionalId).select('i.document'), 'i.id');
  const documents = (await allOf(batches)).map(({ document }) => document);
  // A period's has what is uploaded already, so its name is one that SdI refuses.
  const name = period ? `premura-xml-${period}.zip` : sdiZipNameOf(documents.map(xmlNameOf));
  if (!period && documents.length === 0) throw new Failure('nothingToUpload');
  return { name, files: documents.map((document) => xmlOf(document)) };
}
