import { readFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { parseEnv } from 'node:util';
import type { Environment } from '#server/settings/names.ts';

/** `npm run` moves to the package's folder, and leaves the one in which it was typed in INIT_CWD. */
export const typedIn = (): string =>
  (process.env.npm_lifecycle_event === 'premura' && process.env.INIT_CWD) || process.cwd();

export function readSettingsFile(path: string): Environment {
  const text = readFileSync(path, 'utf8');
  // The rest of the line would be dropped as a comment, and half an address or a password be taken for the whole.
  const [, cutShort] = /^[ \t]*(?:export +)?(\w+)[ \t]*=[ \t]*(?!["'`])[^\s#][^#\n]*(?:(?<=\S)#|#\S)/m.exec(text) ?? [];
  if (cutShort) throw new Error(`${cutShort} holds a #, which starts a comment. Put its value in quotes.`);
  return parseEnv(text);
}

export function operatorName(): string {
  try {
    return process.env.SUDO_USER ?? userInfo().username;
  } catch {
    // A container may run under a number that has no name.
    return `uid ${process.getuid?.()}`;
  }
}
