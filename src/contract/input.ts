import { type Type, type } from 'arktype';
import { Failure, invalid } from './failure.ts';
import { problemsIn } from './fields.ts';

/** Drops unknown fields, so that a handler can hand the rest to the database. */
export function readerOf(schema: Type | undefined): (input: unknown) => unknown {
  let strict: Type | undefined;
  return (input) => {
    if (!schema) return undefined;
    if (Array.isArray(input)) throw new Failure('malformedRequest');
    strict ??= schema.onDeepUndeclaredKey('delete');
    const output: unknown = strict({ ...(input as object) });
    if (output instanceof type.errors) throw invalid(problemsIn(output));
    return output;
  };
}
