import { REASON_OPTION } from '#server/cli/arguments.ts';
import { command, type Command, listCommand } from '#server/cli/command.ts';
import { eachOf } from '#server/features/operator/presenting.ts';
import { setFirstMonth, setFirstMonthAhead } from '#server/features/operator/tax/commission-books.ts';
import { listCommissionInvoices } from '#server/features/operator/tax/commission-invoices.ts';
import { dac7Table } from '#server/features/operator/tax/dac7.ts';
import { listLots, markLot, packLot, saveLot } from '#server/features/operator/tax/lots.ts';
import { saveFile } from '#server/features/operator/tax/save-file.ts';

export const taxCommands: Command[] = [
  listCommand({
    usage: 'commission-invoices list',
    summary: 'list the invoices and credit notes to professionals, newest first',
    options: { '--month <month>': "only one month's commission, as 2027-02" },
    async run({ app, args, listing }) {
      const month = args.has('month') ? args.month() : undefined;
      const found = await listCommissionInvoices(app, { month, ...listing });
      return eachOf(found, ({ _id: id, ...invoice }) => ({ id, ...invoice }));
    },
  }),
  command({
    usage: 'commission-invoices start <month>',
    summary: 'choose the first month whose commission is invoiced here',
    help: 'After an upgrade nothing is invoiced until you choose. What is already issued stays.',
    options: {
      '--arrears': 'allow a month that has ended: all since are invoiced at once, for good',
      ...REASON_OPTION,
    },
    run: ({ app, operator, args }) =>
      (args.has('arrears') ? setFirstMonth : setFirstMonthAhead)(app, operator, args.month()),
  }),
  command({
    usage: 'commission-invoices pack',
    summary: 'put the new documents in a lot for SdI, and save its zip in this folder',
    help: 'Keep the name of the zip: SdI requires it. Premura transmits nothing.',
    options: REASON_OPTION,
    async run({ app, operator, args }) {
      const { id, count } = await packLot(app, operator);
      return { id, count, ...(await saveLot(app, id, args.folder())) };
    },
  }),
  listCommand({
    usage: 'commission-invoices lots',
    summary: 'list the lots, those to transmit first',
    run: async ({ app, listing }) => eachOf(await listLots(app, listing), ({ _id: id, ...lot }) => ({ id, ...lot })),
  }),
  command({
    usage: 'commission-invoices save <id>',
    summary: "save a lot's zip again, in this folder",
    run: ({ app, args }) => saveLot(app, args.id(), args.folder()),
  }),
  command({
    usage: 'commission-invoices mark <id>',
    summary: 'record that a lot has gone to SdI',
    options: { '--undo': 'it has not, after all', ...REASON_OPTION },
    run: ({ app, operator, args }) => markLot(app, operator, args.id(), !args.has('undo')),
  }),
  command({
    usage: 'dac7 export <file>',
    summary: "write a year's sellers and their quarters to a spreadsheet",
    help: 'The file holds tax codes and bank accounts. Premura does not send it to the tax agency.',
    options: { '--year <year>': 'default: last year in January, and then this one', ...REASON_OPTION },
    run: async ({ app, operator, args }) =>
      saveFile(args.file(), (await dac7Table(app, operator, args.year())).content),
  }),
];
