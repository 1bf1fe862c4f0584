import pg from 'pg';
import { ERRORS } from '#contract/errors.ts';
import { Failure } from '#server/failure.ts';

/** Any error in the operator's language, which is English. */
export function explain(error: unknown): string {
  if (error instanceof Failure) return `${ERRORS[error.code][2]}.`;
  // Node reports a refused connection to a name with several addresses as a list, with no message of its own.
  if (error instanceof AggregateError) return error.errors.map(explain).join('; ');
  if (error instanceof pg.DatabaseError && error.hint) return `${error.message}. ${error.hint}`;
  return error instanceof Error ? error.message : String(error);
}
