import { ID_PATTERN } from '#contract/fields.ts';
import { notFound } from '#server/failure.ts';

export function checkIds(params: Record<string, string>): void {
  for (const [name, value] of Object.entries(params)) {
    if (/^id$|Id$/.test(name) && !ID_PATTERN.test(value)) throw notFound();
  }
}
