import { statSync } from 'node:fs';
import { backUp } from '#server/backup/back-up.ts';
import { checkBackupFile, type Header, type Progress, refuseIfTaken, rowsIn } from '#server/backup/file.ts';
import { backUpCopy } from '#server/backup/from-copy.ts';
import { restore } from '#server/backup/restore.ts';
import { audit, type Operator } from './audit.ts';
import type { Host } from './host.ts';

interface Summary extends Pick<Header, 'release' | 'mode' | 'createdAt'> {
  file: string;
  bytes: number;
  rows: number;
  jobs: number;
}

function summaryOf(file: string, header: Header): Summary {
  const { release, mode, createdAt, jobs } = header;
  return { file, bytes: statSync(file).size, release, mode, createdAt, rows: rowsIn(header), jobs: jobs.length };
}

export async function makeBackup(host: Host, file: string, progress: Progress): Promise<Summary> {
  // Said before a whole database is copied for nothing.
  refuseIfTaken(file);
  const header = await (host.withCopy?.((dataDir) => backUpCopy(dataDir, file, progress)) ??
    backUp(await host.database(), file, progress));
  return summaryOf(file, header);
}

export async function checkBackup(file: string): Promise<Summary> {
  return summaryOf(file, await checkBackupFile(file));
}

export async function restoreBackup(
  host: Host,
  operator: Operator,
  file: string,
  progress: Progress,
): Promise<Summary> {
  const header = await checkBackupFile(file);
  const summary = summaryOf(file, header);
  await restore(await host.connect(), {
    path: file,
    header,
    progress,
    log: host.log,
    createSandboxSchemas: (tx, savedTables) => host.sandbox.createSchemas(tx, savedTables),
    finish: (tx) => audit(tx, operator, 'restore', { id: header.createdAt, ...summary }),
  });
  return summary;
}
