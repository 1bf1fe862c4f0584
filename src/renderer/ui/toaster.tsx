import { useAtomValue, useSetAtom } from 'jotai';
import { type ReactNode, Suspense, useState } from 'react';
import { createPortal } from 'react-dom';
import { sessionAtom } from '#renderer/api/stored.ts';
import { optional } from './optional.ts';
import { waitingToastsAtom } from './toast.ts';
import styles from './toaster.module.css';

/** Ours, because Fluent's toaster (23 kB) is not in the first load, and a visitor must hear that the network is gone. */
function PlainToast(): ReactNode {
  const last = useAtomValue(waitingToastsAtom).at(-1);
  const setWaiting = useSetAtom(waitingToastsAtom);
  return (
    last && (
      <p key={last.text} className={styles.plain} data-timer-status="running" onAnimationEnd={() => setWaiting([])}>
        {last.text}
      </p>
    )
  );
}

const Toasts = optional(() => import('./toasts.tsx'), PlainToast);

/** The live region of the toasts. Their code comes with a login, or with a visitor's first toast. */
export function Toaster(): ReactNode {
  const isLoggedIn = useAtomValue(sessionAtom) !== null;
  const isWaiting = useAtomValue(waitingToastsAtom).length > 0;
  const [isNeeded, setNeeded] = useState(false);
  if (!isNeeded && (isLoggedIn || isWaiting)) setNeeded(true);
  // Outside the app's root, which an open dialog hides from screen readers.
  return createPortal(
    <div className={`${styles.toaster} no-print`} aria-live="polite" data-tabster-never-hide>
      <Suspense>{isNeeded && <Toasts />}</Suspense>
    </div>,
    document.body,
  );
}
