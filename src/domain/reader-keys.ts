import { qrTextOf } from './visit-code.ts';

// A QR reader is a keyboard. Its keys are told from a person's by what they spell, since speed differs too much between
// readers. Until they spell what no person would, they are ordinary typing.

/** `#` is a hexadecimal digit. */
const SHAPE = qrTextOf('#'.repeat(24), '#'.repeat(32));
/** More digits after the word than a phone number or a date has. */
const UNMISTAKABLE = SHAPE.indexOf('#') + 16;
const MODIFIERS = new Set(['Shift', 'CapsLock', 'NumLock', 'Control', 'Alt', 'AltGraph', 'Meta']);
/** What readers send for a carriage return, a tab and a line feed. */
const ENDINGS = new Set(['Enter', 'Tab', 'ArrowDown', 'Control+j', 'Control+m']);

/** How long to wait for a reader's next key, before `afterPause`. */
export const PATIENCE_MS = 750;

export interface ReaderState {
  /** What may be the start of a code, as it was typed. */
  typed: string;
  /** A code has just ended, and the reader's Enter may follow. */
  hasEnded: boolean;
}

export interface ReaderStep {
  state: ReaderState;
  /** The key is surely a reader's, and must not reach the page. */
  isTaken: boolean;
  /** The code in its clean form, or null if keys of it were lost. */
  code?: string | null;
}

export const AT_REST: ReaderState = { typed: '', hasEnded: false };

/** Caps Lock inverts the case, and another layout makes of the colon a ç, a > or an Ö. */
function fits(key: string, place: number): boolean {
  const wanted = SHAPE[place];
  if (wanted === '#') return /^[\da-f]$/i.test(key);
  return wanted === ':' ? /^[^\sa-z\d]$/i.test(key) : key.toLowerCase() === wanted;
}

export const isReader = ({ typed }: ReaderState): boolean => typed.length >= UNMISTAKABLE;

function ended(typed: string): ReaderStep {
  const isWhole = typed.length === SHAPE.length && typed.split('').every((key, place) => fits(key, place));
  const code = isWhole ? typed.toLowerCase().replaceAll(/[^a-z\d]/g, ':') : null;
  return { state: { ...AT_REST, hasEnded: true }, isTaken: true, code };
}

/** `key` is a `KeyboardEvent.key`, after "Control+" if it is part of a shortcut. Nothing for a key such as Shift. */
export function afterKey(state: ReaderState, key: string): ReaderStep | undefined {
  if (MODIFIERS.has(key.replace('Control+', ''))) return undefined;
  if (state.hasEnded && ENDINGS.has(key)) return { state, isTaken: true };

  const longer = { typed: state.typed + key, hasEnded: false };
  if (isReader(state)) {
    if (key.length > 1) return ended(state.typed);
    return longer.typed.length === SHAPE.length ? ended(longer.typed) : { state: longer, isTaken: true };
  }
  if (fits(key, state.typed.length)) return { state: longer, isTaken: isReader(longer) };
  return { state: fits(key, 0) ? { typed: key, hasEnded: false } : AT_REST, isTaken: false };
}

/** After a key that was taken. */
export const afterPause = (state: ReaderState): ReaderStep =>
  isReader(state) ? ended(state.typed) : { state: AT_REST, isTaken: false };
