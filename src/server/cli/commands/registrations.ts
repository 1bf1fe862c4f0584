import { REASON_OPTION } from '#server/cli/arguments.ts';
import { command, type Command, listCommand } from '#server/cli/command.ts';
import { table } from '#server/cli/output.ts';
import { listRegistrations, readRegistration, STATUS_CHOICES } from '#server/features/operator/registration-list.ts';
import {
  approveRegistration,
  refuseRegistration,
  withdrawRegistration,
} from '#server/features/operator/registrations.ts';

export const registrationCommands: Command[] = [
  listCommand({
    usage: 'registrations list',
    summary: 'list the register numbers that wait to be checked, longest first',
    options: { '--status <status>': `others instead, ${STATUS_CHOICES}` },
    run: ({ app, args, listing }) => listRegistrations(app, { status: args.optional('status'), ...listing }),
    describe: (views) =>
      table(
        views.map(({ id, name, profession, order, area, number, version, listedUntil, sameNumber }) => ({
          id,
          name,
          profession,
          order,
          area,
          number,
          version,
          listedUntil,
          sameNumber: sameNumber.length,
        })),
      ),
  }),
  command({
    usage: 'registrations show <account>',
    summary: 'show what a professional gave, its version, and who else gave that number',
    run: ({ app, args }) => readRegistration(app, args.text('account')),
  }),
  command({
    usage: 'registrations approve <account> <version>',
    summary: 'give the badge, unless the details have changed since that version',
    options: REASON_OPTION,
    run: ({ app, operator, args }) => approveRegistration(app, operator, args.text('account'), args.text('version')),
  }),
  command({
    usage: 'registrations refuse <account> <version> <message>',
    summary: 'turn the details down, with a message that the professional reads',
    options: REASON_OPTION,
    run: ({ app, operator, args }) =>
      refuseRegistration(app, operator, args.text('account'), {
        version: args.text('version'),
        message: args.text('message'),
      }),
  }),
  command({
    usage: 'registrations withdraw <account> <message>',
    summary: 'take an approval back, with a message that the professional reads; appointments stand',
    options: REASON_OPTION,
    run: ({ app, operator, args }) => withdrawRegistration(app, operator, args.text('account'), args.text('message')),
  }),
];
