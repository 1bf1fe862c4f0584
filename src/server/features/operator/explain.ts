import pg from 'pg';
import { ERRORS } from '#contract/errors.ts';
import { Failure } from '#server/failure.ts';
import { translate } from '#server/i18n.ts';

/** Any error in the operator's language, which is English. */
export function explain(error: unknown): string {
  if (error instanceof Failure) return `${translate(ERRORS[error.code][1], 'en-US')}.`;
  // Node reports a refused connection to a name with several addresses as a list, with no message of its own.
  if (error instanceof AggregateError) return error.errors.map(explain).join('; ');
  if (error instanceof pg.DatabaseError && error.hint) return `${error.message}. ${error.hint}`;
  return error instanceof Error ? error.message : String(error);
}
