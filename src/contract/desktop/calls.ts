import { type } from 'arktype';
import { Language } from '#contract/fields.ts';
import { CONFLICT_CALLS } from './conflicts.ts';
import { type Call, DesktopStatus } from './models.ts';
import { SUPPORT_CALLS } from './support.ts';

/** All that the page may ask of main, which checks the sender, the input and its own answer. */
export const CALLS = {
  status: { output: DesktopStatus },
  setLocale: { input: Language },
  syncNow: {},
  /** False when the professional, warned of unsent work, chose to stay. */
  logOut: { output: type('boolean') },
  /** These three ask first. Two take the `account` of some kept work. */
  discardKeptWork: { input: type('string') },
  readdressKeptWork: { input: type('string') },
  discardUnreadable: {},
  openExternal: { input: type('string <= 8192') },
  print: {},
  /** Takes the file's suggested name. False when the dialog was cancelled. */
  savePdf: { input: type('0 < string <= 200'), output: type('boolean') },
  ...CONFLICT_CALLS,
  ...SUPPORT_CALLS,
} as const satisfies Record<string, Call>;

export type Calls = typeof CALLS;
export type CallName = keyof Calls;
