import { ENROLMENT_HOURS } from '#domain/limits.ts';
import { REASON_OPTION } from '#server/cli/arguments.ts';
import { type Command, command } from '#server/cli/command.ts';
import { addAdmin, listAdmins, logOutAdmin, removeAdmin, resetAdmin } from '#server/features/operator/admins.ts';

const LINK_HELP = `Hand the link to the admin yourself: with it they choose a password and enrol their authenticator app.\nIt works once, for ${ENROLMENT_HOURS} hours.`;

export const adminCommands: Command[] = [
  command({
    usage: 'admins list',
    summary: 'list the admins, whether they have enrolled, and their open logins',
    run: ({ app }) => listAdmins(app),
  }),
  command({
    usage: 'admins add <email> <first-name> <last-name>',
    summary: 'make an admin, and print the link with which they enrol',
    help: LINK_HELP,
    options: REASON_OPTION,
    run: ({ app, operator, args }) =>
      addAdmin(app, operator, {
        email: args.text('email'),
        firstName: args.text('first-name'),
        lastName: args.text('last-name'),
      }),
  }),
  command({
    usage: 'admins reset <admin>',
    summary: "end an admin's password, second factor and logins, and print a new link",
    help: `For a lost password, phone or link. The admin is an e-mail or an id.\n${LINK_HELP}`,
    options: REASON_OPTION,
    run: ({ app, operator, args }) => resetAdmin(app, operator, args.text('admin')),
  }),
  command({
    usage: 'admins log-out <admin>',
    summary: "end an admin's logins, as for a laptop left behind",
    options: REASON_OPTION,
    run: ({ app, operator, args }) => logOutAdmin(app, operator, args.text('admin')),
  }),
  command({
    usage: 'admins remove <admin>',
    summary: 'shut an admin out for good; the audit log keeps their name',
    options: REASON_OPTION,
    run: ({ app, operator, args }) => removeAdmin(app, operator, args.text('admin')),
  }),
];
