import { distance } from 'fastest-levenshtein';

/** What people in Italy use, commonest first: of two that are as near, the earlier is suggested. */
const COMMON =
  `gmail.com libero.it hotmail.it hotmail.com virgilio.it yahoo.it yahoo.com outlook.it outlook.com icloud.com
  alice.it tiscali.it live.it fastwebnet.it email.it tin.it live.com protonmail.com proton.me`.split(/\s+/);

/** Real, and a slip away from a common one. */
const LOOKALIKES = `mail.com email.com ymail.com gmx.com tim.it iol.it pec.it me.com mac.com aol.com msn.com mail.it
  protonmail.ch cloud.com`.split(/\s+/);

/** These providers also have addresses in other countries. */
const ABROAD = /^(hotmail|yahoo|outlook|live)\.(fr|de|es|ch|at|be|nl|pt|ro|ie|se|no|dk|gr|pl|ca|in|jp|com?\.[a-z]{2})$/;

/** Two neighbours swapped is one slip of the fingers, where the edit distance counts two. */
function slipsBetween(typed: string, domain: string): number {
  const edits = distance(typed, domain);
  const sorted = (text: string): string => text.split('').toSorted().join('');
  return edits === 2 && sorted(typed) === sorted(domain) ? 1 : edits;
}

/** The address that was probably meant. Only ever a suggestion: any domain may be real. */
export function suggestEmail(typed: string): string | undefined {
  const [, name, domain] = /^([^@\s]+)@([^@]{1,30})$/.exec(typed.trim().toLowerCase()) ?? [];
  if (!domain || COMMON.includes(domain) || LOOKALIKES.includes(domain) || ABROAD.test(domain)) return undefined;
  const [nearest] = COMMON.map((common) => ({ common, slips: slipsBetween(domain, common) }))
    .filter(({ common, slips }) => slips <= (common.length < 9 ? 1 : 2))
    .toSorted((a, b) => a.slips - b.slips);
  // The right provider with the wrong ending comes first: "gmail.it" is no slip for "email.it".
  const provider = domain.replace(/\.(it|com)?$/, '');
  const meant = COMMON.find((common) => common.split('.')[0] === provider) ?? nearest?.common;
  return meant && `${name}@${meant}`;
}
