import { type SyntheticEvent, useState } from 'react';

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

interface Typing {
  /** Call it whenever the user turns to the element, before they can change anything in it. */
  watch: (event: SyntheticEvent<HTMLElement>) => void;
  hasTyped: () => boolean;
}

/** Whether the forms in an element differ from how they were found. It reads the page, so no form has to report. */
export function useTyping(): Typing {
  const [found] = useState(() => new Map<Control, string>());
  return {
    watch({ currentTarget }) {
      for (const control of currentTarget.querySelectorAll<Control>('form :is(input, select, textarea)'))
        if (!found.has(control)) found.set(control, control.value);
    },
    hasTyped: () => [...found].some(([control, value]) => control.isConnected && control.value !== value),
  };
}
