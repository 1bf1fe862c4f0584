import type { Problem } from './problems.ts';

/** A rule's no: the code of the error, and what is wrong with which field. */
export interface Refused<Code extends string> {
  refused: Code;
  problems: Record<string, Problem>;
}

/** What a rule grants, or why it does not. The server and the desktop ask the same rules, and word the no alike. */
export type Ruling<Value, Code extends string> = Value | Refused<Code>;

export function refuse<Code extends string>(refused: Code, problems: Record<string, Problem> = {}): Refused<Code> {
  return { refused, problems };
}

export function isRefused<Value, Code extends string>(ruling: Ruling<Value, Code>): ruling is Refused<Code> {
  return typeof ruling === 'object' && ruling !== null && 'refused' in ruling;
}
