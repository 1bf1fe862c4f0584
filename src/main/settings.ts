import { i18n } from '@lingui/core';
import { type } from 'arktype';
import { join } from 'node:path';
import { Language } from '#contract/fields.ts';
import { DEFAULT_LOCALE } from '#domain/locale.ts';
import type { Message } from '#domain/message.ts';
import { type JsonFile, openJsonFile } from './json-file.ts';

const Settings = type({
  locale: Language,
  'server?': 'string',
  'window?': { bounds: { x: 'number', y: 'number', width: 'number', height: 'number' }, maximized: 'boolean' },
});

export type SettingsFile = JsonFile<typeof Settings.infer> & {
  /** The text in the language that the user chose. */
  say: (message: Message) => string;
};

export function openSettings(folder: string): SettingsFile {
  const file = openJsonFile(join(folder, 'settings.json'), Settings, { locale: DEFAULT_LOCALE });
  i18n.activate(file.read().locale);
  return { ...file, say: (message) => i18n._(message) };
}
