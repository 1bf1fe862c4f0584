import { parentPort, workerData } from 'node:worker_threads';
import { connect } from '#server/db/connect.ts';
import type { Tables } from '#server/db/tables.ts';
import { backUp } from './back-up.ts';
import type { News, Order } from './from-copy.ts';

const { dataDir, path } = workerData as Order;
const tell = (news: News): void => parentPort?.postMessage(news);

const connection = await connect<Tables>({ dataDir });
const header = await backUp(connection.db, path, (...progress) => tell({ progress })).finally(() => connection.close());
tell({ header });
