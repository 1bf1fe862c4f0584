import { statSync } from 'node:fs';
import { backUp } from '#server/backup/back-up.ts';
import { checkBackupFile, type Header, rowsIn } from '#server/backup/file.ts';
import { restore } from '#server/backup/restore.ts';
import { type Command, hostCommand } from '#server/cli/command.ts';
import { audit } from '#server/features/operator/audit.ts';

function summaryOf(file: string, header: Header): object {
  const { release, mode, createdAt, jobs } = header;
  return { file, bytes: statSync(file).size, release, mode, createdAt, rows: rowsIn(header), jobs: jobs.length };
}

export const backupCommands: Command[] = [
  hostCommand({
    usage: 'backup <file>',
    summary: 'write the whole installation, uploads included, to one file',
    help: 'The file holds personal and health data and is not encrypted. An embedded database serves nobody while it is written.',
    run: async ({ host, args, progress }) =>
      summaryOf(args.file(), await backUp(await host.database(), args.file(), progress)),
  }),
  hostCommand({
    usage: 'restore <file>',
    summary: 'fill an empty database, embedded or PostgreSQL, from a backup of either',
    help: 'Restore before the first "premura serve", and run "premura reconcile" after.',
    options: { '--check': 'only check that the file is whole and that this release can read it' },
    async run({ host, args, progress, operator }) {
      const path = args.file();
      const header = await checkBackupFile(path);
      if (args.has('check')) return summaryOf(path, header);
      await restore(await host.connect(), {
        path,
        header,
        progress,
        log: host.log,
        createSandboxSchemas: (tx) => host.sandbox.createSchemas(tx),
        finish: (tx) => audit(tx, operator, 'restore', { id: header.createdAt, ...summaryOf(path, header) }),
      });
      return summaryOf(path, header);
    },
  }),
];
