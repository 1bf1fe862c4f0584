import { useLayoutEffect, useRef, useState } from 'react';
import { useUser } from '#renderer/api/session.ts';
import { readDraft, VISITOR, writeDraft } from './drafts.ts';

export interface Kept<Value> {
  value: Value | undefined;
  /** It was typed before this screen opened, so the screen must say that it is unsaved. */
  isRestored: boolean;
  /** Returning `undefined` discards it. */
  update: (change: (before: Value | undefined) => Value | undefined) => void;
  /** Leaves it on screen, but it will not come back: for what has been sent. */
  release: () => void;
}

interface Opened<Value> extends Pick<Kept<Value>, 'value' | 'isRestored'> {
  owner: string;
  subject: string | undefined;
}

function open<Value>(owner: string, subject: string | undefined, before?: Opened<Value>): Opened<Value> {
  const value = subject ? (readDraft(owner, subject) as Value | undefined) : undefined;
  const hasJustLoggedIn = before?.owner === VISITOR && before.subject === subject && before.value !== undefined;
  return { owner, subject, value, isRestored: hasJustLoggedIn ? before.isRestored : value !== undefined };
}

/**
 * Unsaved state that survives Back and reload in this tab, for one account and one subject: when either changes,
 * so does the value. Passwords and files are never stored. With no subject it is plain state.
 */
export function useKept<Value>(subject: string | undefined): Kept<Value> {
  const user = useUser();
  const owner = (subject && user?._id) || VISITOR;
  const [held, setHeld] = useState(() => open<Value>(owner, subject));
  const shown = held.owner === owner && held.subject === subject ? held : open(owner, subject, held);
  if (shown !== held) setHeld(shown);

  // Several updates may come between two renders.
  const latest = useRef(shown);
  useLayoutEffect(() => {
    latest.current = shown;
  }, [shown]);

  function hold(next: Opened<Value>): void {
    latest.current = next;
    setHeld(next);
  }
  const isCurrent = (): boolean => latest.current.owner === owner && latest.current.subject === subject;

  return {
    value: shown.value,
    isRestored: shown.isRestored,
    update(change) {
      if (!isCurrent()) return;
      const value = change(latest.current.value);
      if (subject) writeDraft(owner, subject, value);
      hold({ owner, subject, value, isRestored: latest.current.isRestored && value !== undefined });
    },
    release() {
      if (subject) writeDraft(owner, subject, undefined);
      if (isCurrent()) hold({ ...latest.current, isRestored: false });
    },
  };
}
