import { type SyntheticEvent, useState } from 'react';

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

interface Typing {
  /** Call it whenever the user turns to the element, before they can change anything in it. */
  watch: (event: SyntheticEvent<HTMLElement>) => void;
  hasTyped: () => boolean;
  /** Resets the forms, which drops their drafts. */
  discard: () => void;
}

/** A tick is made again in a moment, so it does not count. */
const controlsOf = (form: HTMLFormElement): Control[] => [
  ...form.querySelectorAll<Control>('input:not([type=checkbox], [type=radio]), select, textarea'),
];

/** Whether the forms in an element differ from how they were found. It reads the page, so no form has to report. */
export function useTyping(): Typing {
  const [found] = useState(() => new Map<HTMLFormElement, Map<Control, string>>());
  return {
    watch({ currentTarget }) {
      for (const form of currentTarget.querySelectorAll('form'))
        if (!found.has(form)) found.set(form, new Map(controlsOf(form).map((control) => [control, control.value])));
    },
    hasTyped: () =>
      [...found].some(
        ([form, values]) =>
          form.isConnected && controlsOf(form).some((control) => control.value !== (values.get(control) ?? '')),
      ),
    discard() {
      for (const form of found.keys()) form.reset();
    },
  };
}
