import type { MessageDescriptor } from '@lingui/core';

/** A text that is not yet in any language. */
export type Message = MessageDescriptor;

/**
 * Marks an Italian text, in ICU's syntax, for `npm run translations`. It stands in for Lingui's macro of the same
 * name in the code that Node runs as it is. What people typed goes in `values`, which are never parsed.
 * A text that has two translations takes an `id` of its own for one of them.
 */
export function msg(text: string | { id: string; message: string }, values?: Record<string, string | number>): Message {
  return { ...(typeof text === 'string' ? { id: text } : text), values };
}
