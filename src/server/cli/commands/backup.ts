import { type Command, hostCommand } from '#server/cli/command.ts';
import { checkBackup, makeBackup, restoreBackup } from '#server/features/operator/backups.ts';

export const backupCommands: Command[] = [
  hostCommand({
    usage: 'backup <file>',
    summary: 'write the whole installation, uploads included, to one file',
    help: 'The file holds personal and health data and is not encrypted. A running server with the embedded database needs room for a copy of it in the data folder meanwhile.',
    run: ({ host, args, progress }) => makeBackup(host, args.file(), progress),
  }),
  hostCommand({
    usage: 'restore <file>',
    summary: 'fill an empty database, embedded or PostgreSQL, from a backup of either',
    help: 'Restore before the first "premura serve", and run "premura reconcile" after.',
    options: { '--check': 'only check that the file is whole and that this release can read it' },
    run: ({ host, operator, args, progress }) =>
      args.has('check') ? checkBackup(args.file()) : restoreBackup(host, operator, args.file(), progress),
  }),
];
