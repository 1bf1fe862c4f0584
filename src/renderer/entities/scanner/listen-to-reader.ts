import { afterKey, afterPause, AT_REST, isReader, PATIENCE_MS, type ReaderStep } from '#domain/reader-keys.ts';
import { formCheckpoints } from '#renderer/ui/form/use-form.ts';

type Field = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

const focusedField = (): Field | null => document.querySelector<Field>(':is(input, textarea, select):focus');

/** Returns the way to put a field back as it is now, and its form too: typing drops a chosen client or address. */
function remember(field: Field): () => void {
  const { value, form } = field;
  const restoreForm = form && formCheckpoints.get(form);
  const isText = !(field instanceof HTMLSelectElement);
  const [start, end] = isText ? [field.selectionStart, field.selectionEnd] : [null, null];
  return () => {
    if (field.value !== value) {
      // Past React's own setter, or it would see no change in the event.
      Reflect.set(Object.getPrototypeOf(field) as object, 'value', value, field);
      field.dispatchEvent(new Event(isText ? 'input' : 'change', { bubbles: true }));
      if (isText && start !== null) field.setSelectionRange(start, end);
    }
    restoreForm?.();
  };
}

/**
 * Gives the codes that a QR reader types, wherever the focus is: null for one that came damaged. No key is ever kept
 * waiting: a field gets a code's start, which is taken back once it is surely a reader's. Returns the way to stop.
 */
export function listenToReader(onCode: (code: string | null) => void): () => void {
  const listening = new AbortController();
  let state = AT_REST;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let takeBack: (() => void) | null = null;
  let focused: Element | null = null;

  function follow({ state: next, isTaken, code }: ReaderStep): void {
    clearTimeout(timer);
    if (isReader(next) && !isReader(state)) takeBack?.();
    state = next;
    if (isTaken) timer = setTimeout(() => follow(afterPause(state)), PATIENCE_MS);
    if (code === undefined) return;
    focused = document.activeElement;
    onCode(code);
  }

  function onKeyDown(event: KeyboardEvent): void {
    // A browser's autofill names no key.
    if (!event.key) return;
    const key = event.isComposing ? 'Process' : event.key;
    const step = afterKey(state, event.ctrlKey || event.metaKey || event.altKey ? `Control+${key}` : key);
    if (!step) return;
    follow(step);
    const field = focusedField();
    if (state.typed.length === 1) takeBack = field && remember(field);
    // Outside a field nobody spells the word, and its letters would set off shortcuts.
    if (!step.isTaken && (field || state.typed.length < 2)) return;
    // Fluent's focus manager listens first, and has already followed the reader's Tab.
    if (key === 'Tab' && event.defaultPrevented && focused instanceof HTMLElement) focused.focus();
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  function onPointerDown(): void {
    if (!isReader(state)) state = AT_REST;
  }

  const options = { capture: true, signal: listening.signal };
  addEventListener('keydown', onKeyDown, options);
  addEventListener('pointerdown', onPointerDown, options);
  return () => {
    listening.abort();
    clearTimeout(timer);
  };
}
