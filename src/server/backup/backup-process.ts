import { connect } from '#server/db/connect.ts';
import type { Tables } from '#server/db/tables.ts';
import { backUp } from './back-up.ts';
import type { News } from './from-copy.ts';

const [dataDir = '', path = ''] = process.argv.slice(2);
const tell = (news: News): Promise<unknown> => new Promise((sent) => process.send?.(news, sent));

// Also when the server is killed. The copy is thrown away, so it needs no closing.
process.on('disconnect', () => process.exit());
try {
  const { db } = await connect<Tables>({ dataDir });
  await tell({ header: await backUp(db, path, (...progress) => void tell({ progress })) });
} catch (error) {
  await tell({ failure: error instanceof Error ? error.message : String(error) });
}
process.disconnect?.();
