import { LIMIT_OPTION, REASON_OPTION } from '#server/cli/arguments.ts';
import { type Command, command } from '#server/cli/command.ts';
import { listAudit } from '#server/features/operator/audit.ts';
import { closeContactRequest, listContactRequests, listLeads } from '#server/features/operator/requests.ts';

export const recordCommands: Command[] = [
  command({
    usage: 'leads list',
    summary: 'list the latest leads',
    options: LIMIT_OPTION,
    run: ({ app, args }) => listLeads(app, { limit: args.limit() }),
  }),
  command({
    usage: 'contacts list',
    summary: 'list the latest contact requests',
    options: LIMIT_OPTION,
    run: ({ app, args }) => listContactRequests(app, { limit: args.limit() }),
  }),
  command({
    usage: 'contacts close <id>',
    summary: "take a request that has been dealt with out of the backoffice's queue",
    options: REASON_OPTION,
    run: ({ app, operator, args }) => closeContactRequest(app, operator, args.id()),
  }),
  command({
    usage: 'audit [id]',
    summary: 'list the latest changes made with this command or in the backoffice, or those to one thing',
    options: LIMIT_OPTION,
    run: async ({ app, args }) => (await listAudit(app, { subject: args.optional('id'), limit: args.limit() })).items,
  }),
];
