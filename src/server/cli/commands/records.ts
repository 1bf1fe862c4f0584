import { REASON_OPTION } from '#server/cli/arguments.ts';
import { type Command, command, listCommand } from '#server/cli/command.ts';
import { listAudit } from '#server/features/operator/audit.ts';
import { closeContactRequest, listContactRequests, listLeads } from '#server/features/operator/requests.ts';

export const recordCommands: Command[] = [
  listCommand({
    usage: 'leads list',
    summary: 'list the latest leads',
    run: ({ app, listing }) => listLeads(app, listing),
  }),
  listCommand({
    usage: 'contacts list',
    summary: 'list the latest contact requests',
    run: ({ app, listing }) => listContactRequests(app, listing),
  }),
  command({
    usage: 'contacts close <id>',
    summary: "take a request that has been dealt with out of the backoffice's queue",
    options: REASON_OPTION,
    run: ({ app, operator, args }) => closeContactRequest(app, operator, args.id()),
  }),
  listCommand({
    usage: 'audit [id]',
    summary: 'list the latest changes made with this command or in the backoffice, or those to one thing',
    run: ({ app, args, listing }) => listAudit(app, { subject: args.optional('id'), ...listing }),
  }),
];
