import type { I18n } from '@lingui/core';
import { readFileSync, statSync } from 'node:fs';
import { type Message, msg } from '#domain/message.ts';
import { readServerAddress } from './server-address.ts';

const UPDATE_MODES = ['auto', 'notify', 'off'] as const;
const MAX_BYTES = 64 * 1024;

export interface Policy {
  serverUrl?: string;
  updates?: (typeof UPDATE_MODES)[number];
  updateUrl?: string;
}

/** A machine with no file has an empty policy. */
export type PolicyReading = { policy: Policy } | PolicyProblem;

interface PolicyProblem {
  problem: Message;
  /** The setting at fault, where the text does not name it. */
  setting?: string;
}

export interface MachinePolicy {
  path: string;
  reading: PolicyReading;
}

/** Each is writable by administrators alone. ProgramData is not: there any user could point the others at a server. */
export function policyPath(): string {
  if (process.platform === 'darwin') return '/Library/Application Support/Premura/policy.json';
  if (process.platform !== 'win32') return '/etc/premura/policy.json';
  // Not from %CommonProgramFiles%, which a user can set.
  return 'C:\\Program Files\\Common Files\\Premura\\policy.json';
}

/** Notepad and PowerShell write a byte order mark or UTF-16, and TextEdit curls the quotes. */
function decode(bytes: Buffer): string {
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)];
  return new TextDecoder(encoding).decode(bytes).replaceAll(/[“”]/g, '"');
}

function readSetting(name: string, value: unknown): PolicyReading {
  const text = typeof value === 'string' ? value.trim() : '';
  switch (name.toLowerCase()) {
    case 'serverurl': {
      const reading = readServerAddress(text);
      if ('origin' in reading) return { policy: { serverUrl: reading.origin } };
      return { ...reading, setting: name };
    }
    case 'updates': {
      const updates = UPDATE_MODES.find((mode) => mode === text.toLowerCase());
      if (updates) return { policy: { updates } };
      return { problem: msg('{name} deve essere "auto", "notify" o "off".', { name }) };
    }
    case 'updateurl':
      if (URL.parse(text)?.protocol === 'https:') return { policy: { updateUrl: text } };
      return { problem: msg('{name} deve iniziare con https://.', { name }) };
    default:
      return {
        problem: msg('L\'impostazione "{name}" non esiste. Puoi usare serverUrl, updates e updateUrl.', { name }),
      };
  }
}

function readSettings(settings: unknown): PolicyReading {
  if (typeof settings !== 'object' || settings === null || Array.isArray(settings)) {
    return { problem: msg('Le impostazioni vanno tra parentesi graffe.') };
  }
  const policy: Policy = {};
  for (const [name, value] of Object.entries(settings)) {
    const reading = readSetting(name, value);
    if ('problem' in reading) return reading;
    Object.assign(policy, reading.policy);
  }
  return { policy };
}

export function readPolicy(path: string): PolicyReading {
  try {
    // Notepad adds .txt, and Explorer hides it. `existsSync` would take a folder closed to this user for no policy.
    const file = [path, `${path}.txt`].find((name) => statSync(name, { throwIfNoEntry: false }));
    if (!file) return { policy: {} };
    if (statSync(file).size > MAX_BYTES) return { problem: msg('Il file supera i 64 kB.') };
    return readSettings(JSON.parse(decode(readFileSync(file)).trim() || '{}'));
  } catch (error) {
    const { message, code = '' } = error as NodeJS.ErrnoException;
    return error instanceof SyntaxError
      ? { problem: msg('Il file non è JSON valido: {message}', { message }) }
      : { problem: msg('Il file non si può leggere ({code}).', { code }) };
  }
}

export function describePolicyProblem({ problem, setting }: PolicyProblem, i18n: I18n): string {
  return setting ? `${setting}: ${i18n._(problem)}.` : i18n._(problem);
}
