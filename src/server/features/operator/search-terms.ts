import { foldName } from '#domain/fold.ts';
import { readPhone } from '#domain/phone.ts';
import { isProblem } from '#domain/problems.ts';

/** What an operator has pasted or typed. Ids come first: the rest of a link or of a mail's line means nothing. */
export type Sought = { ids: string[] } | { email: string } | { words: string[]; phone: string | null };

const OUR_ID = /\b[\da-f]{24}\b/gi;
const STRIPE_ID = /\b(?:pi|cs|re|pyr|tr|trr|dp|du|acct)_\w{6,}/g;
const EMAIL = /[\w.!#$%&'*+^`{|}~-]+@(?:[a-z\d-]+\.)+[a-z\d-]{2,}/i;

export function soughtIn(typed: string): Sought {
  const text = typed.replaceAll(/\p{Cf}/gu, '');
  const rest = text.replace(EMAIL, ' ');
  const ids = [...(rest.match(OUR_ID) ?? []).map((id) => id.toLowerCase()), ...(rest.match(STRIPE_ID) ?? [])];
  if (ids.length > 0) return { ids };
  const email = EMAIL.exec(text)?.[0].replace(/^['`]/, '').toLowerCase();
  if (email) return { email };
  const phone = readPhone(text.replace(/^\s*tel:/i, ''));
  return {
    words: foldName(text)
      .split(/[\s,;]+/)
      .filter(Boolean),
    phone: isProblem(phone) ? null : phone.value,
  };
}
