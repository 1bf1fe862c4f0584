import { join } from 'node:path';
import { type } from 'arktype';
import { type JsonFile, openJsonFile } from '#main/json-file.ts';

const ReleasedScan = type({ id: 'string', scannedAt: 'number', reservationId: 'string | null' });
export type ReleasedScan = typeof ReleasedScan.infer;

const Content = type({
  /** The scans of 0.1.0, until they are carried over to the outbox. That version cannot read a file without these two. */
  waiting: ReleasedScan.merge({ code: 'string', 'performedServiceId?': 'string' }).array(),
  refused: ReleasedScan.merge({ reason: 'string' }).array(),
  /** The last of the server's notifications that has been dealt with. */
  'sequence?': 'number',
  reminded: type({ id: 'string', from: 'string' }).array(),
});

/** What the server could not give back, and so is kept apart from the cache. It holds no name. */
export type LocalState = JsonFile<typeof Content.infer>;

export const openLocalState = (folder: string): LocalState =>
  openJsonFile(join(folder, 'ledger.json'), Content, { waiting: [], refused: [], reminded: [] });
