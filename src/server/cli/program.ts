import { resolve } from 'node:path';
import { Command as Parser, CommanderError } from 'commander';
import type { SandboxLoader } from '#server/features/operator/host.ts';
import type { Environment } from '#server/settings/names.ts';
import { VERSION } from '#server/version.ts';
import type { Values } from './arguments.ts';
import { type Command, type Listed, messageOf, nameOf } from './command.ts';
import { COMMANDS, GROUPS } from './commands/all.ts';
import { dispatch } from './dispatch.ts';
import { restOfList, showProgress, table } from './output.ts';
import { serve } from './serve.ts';
import { operatorName, readSettingsFile, typedIn } from './shell.ts';

const HELP = `
Settings come from the environment, or from the file given with --settings. Use the server's own.
Commands work whether or not the server is running, and each change enters the audit log.

Examples:
  premura serve                                  try the product, with demo data and no real payments
  premura --settings /etc/premura.env doctor
  premura accounts find rossi
  premura coupons add cliente@example.com 10
  premura refunds list --json`;

function addCommand(program: Parser, definition: Command): Parser {
  const [group = '', ...rest] = definition.usage.split(' ');
  const summary = GROUPS[group];
  const parent = summary
    ? (program.commands.find((each) => each.name() === group) ?? program.command(group).description(summary))
    : program;
  const parser = parent.command(summary ? rest.join(' ') : definition.usage).description(definition.summary);
  for (const [flags, meaning] of Object.entries(definition.options ?? {})) parser.option(flags, meaning);
  return definition.help ? parser.addHelpText('after', `\n${definition.help}`) : parser;
}

function valuesOf(parser: Parser): Values {
  const named = parser.registeredArguments.map((argument, index) => [argument.name(), parser.args[index]] as const);
  return { ...parser.opts<Values>(), ...Object.fromEntries(named) };
}

const complaintOf = ({ code, message }: CommanderError): string =>
  code === 'commander.help' ? 'Name a command. Add --help to see them.' : message.replace(/^error: /, '');

/** Answers the exit status. */
export async function runProgram(args: string[], env: Environment, sandbox: SandboxLoader): Promise<number> {
  // Known before parsing, whose complaints are then printed as JSON.
  const wantsJson = args.includes('--json');
  const program = new Parser('premura')
    .exitOverride()
    .configureOutput(wantsJson ? { writeErr: () => {} } : {})
    .description('Runs and manages a Premura installation.')
    .version(VERSION)
    .option('--settings <file>', 'read settings from a file of NAME=value lines, over those of the environment')
    .option('--json', 'print JSON: amounts in cents, times in UTC')
    .configureHelp({ showGlobalOptions: true })
    .showHelpAfterError('Add --help to see how.')
    .addHelpText('after', HELP);
  let status = 0;

  function environment(): Environment {
    const file = program.opts<{ settings?: string }>().settings;
    return { ...env, ...(file && readSettingsFile(resolve(typedIn(), file))) };
  }

  program
    .command('serve')
    .description('serve the web app and the API, and run jobs')
    .action(() => serve(environment(), sandbox, wantsJson));

  for (const definition of COMMANDS) {
    const parser = addCommand(program, definition);
    parser.action(async () => {
      const order = {
        command: nameOf(definition),
        values: valuesOf(parser),
        folder: typedIn(),
        operator: operatorName(),
      };
      const answer = await dispatch(order, environment(), sandbox, showProgress());
      const list = definition.isList && (answer as Listed);
      const result = list ? list.items : answer;
      console.log(
        wantsJson ? JSON.stringify(result, null, 2) : (definition.describe?.(result) ?? table(result as object)),
      );
      const rest = list && restOfList(list);
      // On stderr, so that a script still reads only the rows.
      if (rest) console.error(rest);
      if (definition.hasFailed?.(result)) status = 1;
    });
  }

  try {
    await program.parseAsync(args, { from: 'user' });
    return status;
  } catch (error) {
    const isParsers = error instanceof CommanderError;
    // It has printed the help or the version.
    if (isParsers && error.exitCode === 0) return 0;
    if (wantsJson) console.log(JSON.stringify({ error: isParsers ? complaintOf(error) : messageOf(error) }));
    else if (!isParsers) console.error(messageOf(error));
    return 1;
  }
}
