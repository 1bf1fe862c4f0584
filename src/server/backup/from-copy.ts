import { fork } from 'node:child_process';
import { once } from 'node:events';
import { scriptBeside } from '#server/threads.ts';
import type { Header, Progress } from './file.ts';

export interface News {
  progress?: Parameters<Progress>;
  header?: Header;
  failure?: string;
}

/**
 * Writes the file from a copy of the embedded database, while the server goes on answering. In a process and not a
 * thread: a second database that runs out of memory must not take the server with it.
 */
export async function backUpCopy(dataDir: string, path: string, progress: Progress): Promise<Header> {
  const child = fork(scriptBeside(import.meta, 'backup-process'), [dataDir, path]);
  let last: News = {};
  child.on('message', (news: News) => {
    last = news;
    if (news.progress) progress(...news.progress);
  });
  await once(child, 'close');
  if (last.header) return last.header;
  throw new Error(last.failure ?? 'The backup stopped before its end. Check that memory and disk are not full.');
}
