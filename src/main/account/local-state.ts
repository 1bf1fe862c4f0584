import { join } from 'node:path';
import { type } from 'arktype';
import { RefusedScan } from '#contract/desktop/models.ts';
import { type JsonFile, openJsonFile } from '#main/json-file.ts';

const WaitingScan = RefusedScan.omit('reason').merge({ code: 'string', 'performedServiceId?': 'string' });
export type WaitingScan = typeof WaitingScan.infer;

const Content = type({
  waiting: WaitingScan.array(),
  refused: RefusedScan.array(),
  /** The last of the server's notifications that has been dealt with. */
  'sequence?': 'number',
  reminded: type({ id: 'string', from: 'string' }).array(),
});

/** What the server could not give back, and so is kept apart from the cache. It holds no name. */
export type LocalState = JsonFile<typeof Content.infer>;

export const openLocalState = (folder: string): LocalState =>
  openJsonFile(join(folder, 'ledger.json'), Content, { waiting: [], refused: [], reminded: [] });
