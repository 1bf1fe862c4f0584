import parse from 'spdx-expression-parse';

export interface Shipped {
  name: string;
  licence: string | undefined;
  /** Its code is copied into a file of ours, where nobody can replace it. */
  isBundled: boolean;
}

/** These ask for nothing but credit and their text. */
const ALLOWED = new Set([
  '0BSD',
  'Apache-2.0',
  'BlueOak-1.0.0',
  'BSD-2-Clause',
  'BSD-3-Clause',
  'CC0-1.0',
  'ISC',
  'MIT',
  'MIT-0',
  'OFL-1.1',
]);

/** These ask for more, which `remarks.ts` gives on the understanding that the package is installed whole and unchanged. */
const WHEN_INSTALLED: Record<string, RegExp> = {
  'LGPL-3.0-or-later': /^@img\/sharp-/,
  'MPL-2.0': /^ical\.js$/,
};

function chosen(terms: parse.Info, allows: (id: string) => boolean): string[] | undefined {
  if ('license' in terms) return allows(terms.license) ? [terms.license] : undefined;
  const [left, right] = [chosen(terms.left, allows), chosen(terms.right, allows)];
  return terms.conjunction === 'or' ? (left ?? right) : left && right && [...left, ...right];
}

function termsOf(licence: string): parse.Info | undefined {
  try {
    return parse(licence);
  } catch {
    return undefined;
  }
}

/** The SPDX identifiers that a package is used under. Throws if it may not be shipped. */
export function licencesFor({ name, licence, isBundled }: Shipped): string[] {
  if (!licence) throw new Error(`${name} would be shipped, but states no licence.`);
  const allows = (id: string): boolean => ALLOWED.has(id) || (!isBundled && Boolean(WHEN_INSTALLED[id]?.test(name)));
  const terms = termsOf(licence);
  const ids = terms && chosen(terms, allows);
  if (ids) return ids;
  throw new Error(
    `${name} would be ${isBundled ? 'bundled' : 'installed'} under "${licence}", which scripts/notices/policy.ts does not allow.`,
  );
}
