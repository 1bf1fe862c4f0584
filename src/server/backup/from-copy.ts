import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { scriptBeside } from '#server/threads.ts';
import type { Header, Progress } from './file.ts';

export interface Order {
  dataDir: string;
  path: string;
}

export type News = { progress: Parameters<Progress> } | { header: Header };

/** A thread opens a copy of the embedded database and writes the file, while the server goes on answering. */
export async function backUpCopy(order: Order, progress: Progress): Promise<Header> {
  const worker = new Worker(scriptBeside(import.meta, 'backup-worker'), { workerData: order });
  let header: Header | undefined;
  worker.on('message', (news: News) => {
    if ('header' in news) header = news.header;
    else progress(...news.progress);
  });
  await once(worker, 'exit');
  if (!header)
    throw new Error('The copy of the database could not be read. Check that its disk works and is not full.');
  return header;
}
