import { qrTextOf } from './visit-code.ts';

// A QR reader is a keyboard. Its keys are told from a person's by what they spell: speed differs too much between
// readers, and only says how long a key may be kept waiting for the next.

const WORD = 'premura';
/** `#` is a hexadecimal digit. */
const SHAPE = qrTextOf('#'.repeat(24), '#'.repeat(32));
/** More digits after the word than a phone number or a date has. */
const UNMISTAKABLE = WORD.length + 1 + 16;
const PAUSE_MS = { inWord: 100, inCode: 750, beforeEnding: 300 };
const MODIFIERS = new Set(['Shift', 'CapsLock', 'NumLock', 'Control', 'Alt', 'AltGraph', 'Meta']);
/** What readers send for a carriage return, a tab and a line feed. */
const ENDINGS = new Set(['Enter', 'Tab', 'ArrowDown', 'Control+j', 'Control+m']);

export interface ReaderState {
  /** What may be the start of a code, as it was typed. */
  typed: string;
  /** The end of `typed` that the page has not been given. */
  held: string;
  /** A code has just ended, and the reader's Enter may follow. */
  hasEnded: boolean;
}

export interface ReaderStep {
  state: ReaderState;
  /** The key must not reach the page now. */
  isTaken: boolean;
  /** Keys that were a person's after all. The page gets them before this one. */
  released: string;
  /** The code in its clean form, or null if keys of it were lost. */
  code?: string | null;
}

export const AT_REST: ReaderState = { typed: '', held: '', hasEnded: false };

/** Caps Lock inverts the case, and another layout makes of the colon a ç, a > or an Ö. */
function fits(key: string, place: number): boolean {
  const wanted = SHAPE[place];
  if (wanted === '#') return /^[\da-f]$/i.test(key);
  return wanted === ':' ? /^[^\sa-z\d]$/i.test(key) : key.toLowerCase() === wanted;
}

export const isReader = ({ typed }: ReaderState): boolean => typed.length >= UNMISTAKABLE;
export const isInWord = ({ typed }: ReaderState): boolean => typed.length <= WORD.length + 1;

function ended(typed: string): ReaderStep {
  const isWhole = typed.length === SHAPE.length && typed.split('').every((key, place) => fits(key, place));
  const code = isWhole ? typed.toLowerCase().replaceAll(/[^a-z\d]/g, ':') : null;
  return { state: { ...AT_REST, hasEnded: true }, isTaken: true, released: '', code };
}

/** `key` is a `KeyboardEvent.key`, after "Control+" if it is part of a shortcut. */
export function afterKey(state: ReaderState, key: string): ReaderStep {
  const taken = { isTaken: true, released: '' };
  if (MODIFIERS.has(key.replace('Control+', ''))) return { state, isTaken: false, released: '' };
  if (state.hasEnded && ENDINGS.has(key)) return { ...taken, state };

  const longer = { typed: state.typed + key, held: state.held + key, hasEnded: false };
  if (isReader(state)) {
    if (key.length > 1) return ended(state.typed);
    return longer.typed.length === SHAPE.length ? ended(longer.typed) : { ...taken, state: longer };
  }
  if (fits(key, state.typed.length)) return { ...taken, state: longer };
  const isTaken = fits(key, 0);
  return { state: isTaken ? { typed: key, held: key, hasEnded: false } : AT_REST, isTaken, released: state.held };
}

/** How long to wait for the next key, before `afterPause`. */
export function patienceOf(state: ReaderState): number {
  if (state.hasEnded) return PAUSE_MS.beforeEnding;
  return isInWord(state) ? PAUSE_MS.inWord : PAUSE_MS.inCode;
}

/** What was typed is remembered, since a slow reader may yet go on. */
export function afterPause(state: ReaderState): ReaderStep {
  if (isReader(state)) return ended(state.typed);
  return { state: { ...AT_REST, typed: state.typed }, isTaken: false, released: state.held };
}
