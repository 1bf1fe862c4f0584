import type { Page } from '#contract/client.ts';
import type { App } from '#server/app.ts';
import type { Progress } from '#server/backup/file.ts';
import type { Operator } from '#server/features/operator/audit.ts';
import { explain } from '#server/features/operator/explain.ts';
import type { Host } from '#server/features/operator/host.ts';
import type { Listing } from '#server/features/operator/input.ts';
import { Refusal, type RefusalCode } from '#server/features/operator/refusal.ts';
import { Arguments, LIST_OPTIONS, type Values } from './arguments.ts';

/** A command line as plain data, so that it can travel to the server. */
export interface Order {
  command: string;
  values: Values;
  folder: string;
  operator: string;
}

interface Call {
  args: Arguments;
  operator: Operator;
}

interface HostCall extends Call {
  host: Host;
  progress: Progress;
}

export interface Command<Result = unknown, Given = HostCall> {
  /** Its words, then its arguments: `tags add <category> <name>`. */
  usage: string;
  summary: string;
  help?: string;
  options?: Record<string, string>;
  /** The result is what `--json` prints. */
  run(call: Given): Promise<Result>;
  /** For a person. Without it, the result is shown as a table. */
  describe?(result: Result): string;
  hasFailed?(result: Result): boolean;
  /** Made by `listCommand`: `run` answers a `Listed`, whose items are the result. */
  isList?: true;
}

/** For a database in this release's format. */
export const command = <Result>(definition: Command<Result, Call & { app: App }>): Command => ({
  ...definition,
  run: async ({ host, args, operator }) => definition.run({ app: await host.app(), args, operator }),
});

export type Listed<Item = unknown> = Page<Item> & Required<Listing>;

interface ListCommand<Item> extends Omit<Command<Item[]>, 'run'> {
  run(call: Call & { app: App; listing: Listing }): Promise<Page<Item>>;
}

/** For a list that can grow without bound. It prints one page, and says so when there are others. */
export const listCommand = <Item>(definition: ListCommand<Item>): Command => ({
  ...definition,
  options: { ...definition.options, ...LIST_OPTIONS },
  isList: true,
  async run({ host, args, operator }): Promise<Listed<Item>> {
    const listing = args.listing();
    return { ...(await definition.run({ app: await host.app(), args, operator, listing })), ...listing };
  },
});

/** For a database that may be empty, or from an earlier release. */
export const hostCommand = <Result>(definition: Command<Result>): Command => definition;

export const nameOf = ({ usage }: Command): string => usage.replace(/ [<[].*/, '');

/** How to go on from a refusal at a terminal. */
const HINTS: Partial<Record<RefusalCode, string>> = {
  accountNotFound: '"premura accounts find" searches by name.',
  categoryNotFound: '"premura categories list" shows them.',
  registrationChanged: '"premura registrations show" gives them, with their version.',
  nothingToChange: 'Add --help to see how.',
  emergencyNeedsReason: 'Give it with --reason.',
  addressDisowned: 'Give the right one with --email.',
};

export function messageOf(error: unknown): string {
  const hint = error instanceof Refusal && HINTS[error.code];
  return hint ? `${explain(error)} ${hint}` : explain(error);
}

export function carryOut(definition: Command, order: Order, host: Host, progress: Progress): Promise<unknown> {
  const args = new Arguments(order.values, order.folder);
  const operator = { name: order.operator, reason: args.optional('reason') };
  return definition.run({ host, args, operator, progress });
}
