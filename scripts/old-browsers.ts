import { createRequire } from 'node:module';

interface Support {
  version_added: string | false;
  version_removed?: string;
  flags?: unknown;
  prefix?: string;
  alternative_name?: string;
}

type Feature = { __compat?: { support: { safari_ios?: Support | Support[] } } };
type Owners = Record<string, Feature & Record<string, Feature>>;

/** The oldest system that the build targets. Vite rewrites syntax for it, and adds no missing API. */
export const OLDEST_IOS = 16.4;

const require = createRequire(import.meta.url);
const { api, javascript } = require('@mdn/browser-compat-data') as {
  api: Owners;
  javascript: { builtins: Owners };
};

const isThere = ({ __compat }: Feature): boolean =>
  [__compat?.support.safari_ios ?? []]
    .flat()
    .some(
      ({ version_added: since, ...but }) =>
        Number(String(since).replace('≤', '')) <= OLDEST_IOS &&
        !(but.version_removed ?? but.flags ?? but.prefix ?? but.alternative_name),
    );

/** What it lacks: globals, members by their owner (`Map.groupBy`), and methods by a name that nothing older shares. */
const missing = { globals: new Set<string>(), members: new Set<string>(), methods: new Set<string>() };
const present = new Set<string>();
for (const [name, owner] of Object.entries({ ...api, ...javascript.builtins })) {
  if (!isThere(owner)) missing.globals.add(name);
  for (const [key, feature] of Object.entries(owner as Record<string, Feature>)) {
    const member = key.replace(/_static$/, '');
    if (key === '__compat') continue;
    if (isThere(feature)) present.add(member);
    else if (name === 'Window') missing.globals.add(member);
    else {
      missing.members.add(`${name}.${member}`);
      // A method of something that is missing altogether cannot be reached without naming that.
      if (isThere(owner) && member === key) missing.methods.add(member);
    }
  }
}
for (const name of present) missing.methods.delete(name);

const OWNER_OF: Record<string, string> = { navigator: 'Navigator', document: 'Document', crypto: 'Crypto' };
/** An iterator's helpers have the names of an array's. */
const ITERATOR_HELPER =
  /(?<!Object)\.(?:keys|values|entries|matchAll)\((?:[^()]|\([^()]*\))*\)\s*\.(?:map|filter|find|some|every|reduce|flatMap|forEach|take|drop|toArray)\(/g;

/** The uses in `code` of what MDN's data says that the oldest iOS lacks. One guarded by `?.` is let through. */
export function tooNewIn(code: string): string[] {
  const text = code.replaceAll(/^\s*(\/\/|\/?\*).*$/gm, '');
  const isOwn = (name: string): boolean =>
    new RegExp(`(?:function|class|const|let) ${name}\\b|import [^;]*\\b${name}\\b[^;]*from`).test(text);
  const found = (pattern: RegExp, isMissing: (...names: string[]) => boolean): string[] =>
    [...text.matchAll(pattern)].filter(([, ...names]) => isMissing(...names)).map(([use]) => use);

  return [
    ...found(
      /(?<![\w.])(\w+)\.(\w+)\b(?!\?\.)/g,
      (owner, member) => missing.members.has(`${OWNER_OF[owner] ?? owner}.${member}`) && !isOwn(owner),
    ),
    ...found(/(?<!\b[A-Z]\w*)\.(\w+)\(/g, (method) => missing.methods.has(method)),
    ...found(
      /(?<![\w.])(?:window\.|Intl\.)?(\w+)(?=\(|(?<=\b[A-Z]\w+)\.\w)/g,
      (name) => missing.globals.has(name) && !isOwn(name),
    ),
    ...found(ITERATOR_HELPER, () => true),
  ];
}
