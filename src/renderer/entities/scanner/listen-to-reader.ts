import { afterKey, afterPause, AT_REST, isInWord, isReader, patienceOf, type ReaderStep } from '#domain/reader-keys.ts';

/** Gives the page a key that was kept waiting, as the keyboard would have. */
function type(key: string): void {
  const event = new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true });
  // oxlint-disable-next-line typescript/no-deprecated -- Nothing else keeps a field's undo history and its maxlength.
  if (document.activeElement?.dispatchEvent(event)) document.execCommand('insertText', false, key);
}

/** Returns the way to put the focused field back as it is now. */
function rememberField(): (() => void) | undefined {
  const field = document.activeElement;
  const isText = field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement;
  if (!isText && !(field instanceof HTMLSelectElement)) return undefined;
  const { value } = field;
  const [start, end] = isText ? [field.selectionStart, field.selectionEnd] : [null, null];
  return () => {
    if (field.value === value) return;
    // Past React's own setter, or it would see no change in the event.
    Reflect.set(Object.getPrototypeOf(field) as object, 'value', value, field);
    field.dispatchEvent(new Event(isText ? 'input' : 'change', { bubbles: true }));
    if (isText && start !== null) field.setSelectionRange(start, end);
  };
}

/** A list's type-ahead and an on-screen keyboard's corrections work only with the real key. */
const needsRealKeys = (): boolean =>
  document.activeElement instanceof HTMLSelectElement || matchMedia('(any-hover: none)').matches;

/**
 * Keeps a QR reader's keys from the page, wherever the focus is, and gives their code: null if it came damaged.
 * A key that may start a code waits a moment, because a field that had seen it might drop a chosen client or address.
 * Returns the way to stop.
 */
export function listenToReader(onCode: (code: string | null) => void): () => void {
  const listening = new AbortController();
  let state = AT_REST;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let restoreField: (() => void) | undefined;
  let focused: Element | null = null;

  function follow({ state: next, released, code }: ReaderStep): void {
    clearTimeout(timer);
    if (isReader(next) && !isReader(state)) restoreField?.();
    state = next;
    for (const key of released) type(key);
    if (state.held || state.hasEnded) timer = setTimeout(() => follow(afterPause(state)), patienceOf(state));
    if (code === undefined) return;
    focused = document.activeElement;
    onCode(code);
  }

  function onKeyDown(event: KeyboardEvent): void {
    // Ours from `type`, or a browser's autofill, which names no key.
    if (!event.isTrusted || !event.key) return;
    const key = event.isComposing ? 'Process' : event.key;
    const step = afterKey(state, event.ctrlKey || event.metaKey || event.altKey ? `Control+${key}` : key);
    const goesThrough = step.state.held !== '' && isInWord(step.state) && needsRealKeys();
    follow(goesThrough ? { ...step, state: { ...step.state, held: '' } } : step);
    if (!step.isTaken) return;
    if (state.typed.length === 1) restoreField = rememberField();
    if (goesThrough) return;
    // Fluent's focus manager listens first, and has already followed the reader's Tab.
    if (key === 'Tab' && event.defaultPrevented && focused instanceof HTMLElement) focused.focus();
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  function onPointerDown(): void {
    if (!isReader(state)) follow({ ...afterPause(state), state: AT_REST });
  }

  const options = { capture: true, signal: listening.signal };
  addEventListener('keydown', onKeyDown, options);
  addEventListener('pointerdown', onPointerDown, options);
  return () => {
    listening.abort();
    clearTimeout(timer);
  };
}
