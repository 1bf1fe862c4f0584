import { tokens } from '@fluentui/tokens';
import type { Plugin } from 'vite';

const FROM_BARREL = /import\s*\{([^}]+)\}\s*from\s*['"]@fluentui\/react-icons['"];?/g;

/** `CalendarLtr24Regular` is in `svg/calendar-ltr`. */
function moduleOf(name: string): string {
  const family = /^(\w+?)\d*(?:Regular|Filled)\b/.exec(name)?.[1];
  if (!family) return name.includes('Context') ? 'providers' : 'utils';
  return `svg/${family.replaceAll(/[a-z\d](?=[A-Z])|[a-zA-Z](?=\d)|[A-Z](?=[A-Z][a-z])/g, '$&-').toLowerCase()}`;
}

const importsOf = (names: string): string[] =>
  names
    .split(',')
    .map((name) => name.trim())
    .filter((name) => name !== '')
    .map((name) => `import { ${name} } from '@fluentui/react-icons/${moduleOf(name)}';`);

/**
 * Imports each icon from its own module, in Fluent's components too. The package's index has hundreds to a file, so
 * Home would load the icons of every screen that shares a file with one of its own.
 */
export function icons(): Plugin {
  return {
    name: 'premura-icons',
    apply: 'build',
    transform: {
      filter: { code: '@fluentui/react-icons' },
      handler: (code) => ({
        code: code.replaceAll(FROM_BARREL, (_, names: string) => importsOf(names).join('')),
        map: null,
      }),
    },
  };
}

/** Fluent's compiled styles still read a few tokens, and each such read would load the table of them all. */
export function inlineTokens(): Plugin {
  const values = new Map(Object.entries(tokens));
  const inline = (read: string, name: string): string => (values.has(name) ? JSON.stringify(values.get(name)) : read);
  return {
    name: 'premura-tokens',
    apply: 'build',
    transform: {
      filter: { id: /node_modules\/@fluentui\//, code: 'tokens.' },
      handler: (code) => ({ code: code.replaceAll(/(?<![\w./])tokens\.(\w+)/g, inline), map: null }),
    },
  };
}
