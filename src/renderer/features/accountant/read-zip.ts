import type { QueryOf } from '#contract/client.ts';
import { watching } from '#renderer/api/watched-download.ts';

export type Zip =
  | ['GET /accountant/package.zip', QueryOf<'GET /accountant/package.zip'>]
  | ['GET /accountant/xml.zip', QueryOf<'GET /accountant/xml.zip'>];

export interface Progress {
  done: number;
  total: number;
}

/** The four bytes that open each file of a zip. */
const ENTRY = 0x50_4b_03_04;

/** The server makes each file as it sends it, so counting them as they arrive is the progress of both. */
export function readZip([route, query]: Zip, signal: AbortSignal, report: (progress: Progress) => void): Promise<File> {
  let [lastFour, entries] = [0, 0];
  const api = watching((piece, headers) => {
    for (const byte of piece) {
      lastFour = (lastFour << 8) | byte;
      if (lastFour === ENTRY) entries++;
    }
    const total = Number(headers.get('odin-count'));
    report({ done: Math.min(entries, total), total });
  });
  return api.call(route, { query, signal });
}
