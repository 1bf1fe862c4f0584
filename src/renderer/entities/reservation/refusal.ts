import { type ErrorCode, ERRORS } from '#contract/errors.ts';
import { translate } from '#domain/locale.ts';
import { currentLocale } from '#renderer/api/stored.ts';

/** Why the server would say no, in its own words. */
export function refusalText(refusal: ErrorCode): string {
  const [, ...words] = ERRORS[refusal];
  return translate(words, currentLocale());
}
