import { readEmail } from '#domain/readers.ts';
import { type Command, hostCommand } from '#server/cli/command.ts';
import { examine } from '#server/cli/doctor/examine.ts';
import { asText, columns } from '#server/cli/output.ts';

export const doctorCommand: Command = hostCommand({
  usage: 'doctor',
  summary: 'check the settings, database, Stripe and its webhooks, SMTP and maps',
  help: 'It changes nothing, works before the first start too, and exits with 1 if a check fails.',
  options: { '--mail-to <address>': 'also send a test mail there' },
  run: ({ host, args }) => examine(host, args.has('mailTo') ? args.read('mailTo', readEmail) : undefined),
  describe: (findings) => columns(findings.map(({ status, check, detail }) => [status, check, asText(detail)])),
  hasFailed: (findings) => findings.some(({ status }) => status === 'failed'),
});
