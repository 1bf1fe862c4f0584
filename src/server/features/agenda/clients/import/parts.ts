import type { ImportOptions } from '#contract/models/client-import.ts';
import { IMPORT_LIMIT } from '#domain/client-import.ts';
import { nameKey } from '#domain/clients.ts';
import type { Locale } from '#domain/locale.ts';
import type { Day } from '#domain/time.ts';
import { Failure } from '#server/failure.ts';
import { type FileReport, reportOnFile } from './file-report.ts';
import { readClientFile } from './read-file.ts';
import type { GoodRow } from './rows.ts';

export interface Reading {
  content: Uint8Array;
  options: ImportOptions;
  today: Day;
  locale: Locale;
}

export interface FileInParts extends FileReport {
  /** Each is `GoodRow[]` as JSON: text crosses from a thread at once, and is parsed only at its turn. */
  parts: string[];
}

/** A row is only ever about somebody of its name, so parts that split no name can be planned and saved one by one. */
function partsOf(rows: GoodRow[]): GoodRow[][] {
  const parts: GoodRow[][] = [];
  for (const namesakes of Map.groupBy(rows, ({ name }) => nameKey(name)).values()) {
    const last = parts.at(-1);
    if (last && last.length + namesakes.length <= IMPORT_LIMIT.savedAtOnce) last.push(...namesakes);
    else parts.push(namesakes);
  }
  return parts.map((part) => part.toSorted((a, b) => a.sheet - b.sheet || a.row - b.row));
}

/** A refusal is an answer, since an error loses its class on the way from a thread. */
export async function readInParts({
  content,
  options,
  today,
  locale,
}: Reading): Promise<FileInParts | Pick<Failure, 'code' | 'problems'>> {
  try {
    const file = await readClientFile(Buffer.from(content), options, today, locale);
    return { ...reportOnFile(file), parts: partsOf(file.good).map((part) => JSON.stringify(part)) };
  } catch (error) {
    if (error instanceof Failure) return { code: error.code, problems: error.problems };
    throw error;
  }
}
