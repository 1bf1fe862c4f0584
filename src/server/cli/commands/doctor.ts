import { type Command, hostCommand } from '#server/cli/command.ts';
import { asText, columns } from '#server/cli/output.ts';
import { examine, type Finding } from '#server/features/operator/doctor/examine.ts';

const withHint = ({ see, ...finding }: Finding): Finding =>
  see ? { ...finding, detail: `${finding.detail} See "premura ${see} list".` } : finding;

export const doctorCommand: Command = hostCommand({
  usage: 'doctor',
  summary: 'check the settings, database, Stripe with its webhooks and payouts, SMTP and maps',
  help: 'It changes nothing but for a card page that it opens at Stripe and closes at once. It works before the first start too, and exits with 1 if a check fails.',
  options: { '--mail-to <address>': 'also send a test mail there' },
  run: async ({ host, args }) => (await examine(host, { mailTo: args.optional('mailTo') })).map(withHint),
  describe: (findings) => columns(findings.map(({ status, check, detail }) => [status, check, asText(detail)])),
  hasFailed: (findings) => findings.some(({ status }) => status === 'failed'),
});
