import type { Problem } from '#domain/problems.ts';
import { isRefused, type Ruling } from '#domain/ruling.ts';
import type { ErrorCode } from './errors.ts';

/** A refusal that the caller is meant to read. */
export class Failure extends Error {
  readonly code: ErrorCode;
  readonly problems: Record<string, Problem>;

  constructor(code: ErrorCode, problems: Record<string, Problem> = {}) {
    super(code);
    this.code = code;
    this.problems = problems;
  }
}

export function invalid(problems: Record<string, Problem>): Failure {
  const isOnlyEmail = Object.values(problems).every(({ problem }) => problem === 'emailInvalid');
  return new Failure(isOnlyEmail ? 'emailInvalid' : 'invalidInput', problems);
}

export const notFound = (): Failure => new Failure('notFound');

export function found<Value>(value: Value | null | undefined): Value {
  if (value === null || value === undefined) throw notFound();
  return value;
}

/** What a rule of the domain grants. Its no is thrown. */
export function granted<Value>(ruling: Ruling<Value, ErrorCode>): Value {
  if (isRefused(ruling)) throw new Failure(ruling.refused, ruling.problems);
  return ruling;
}
