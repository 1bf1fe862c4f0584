import { type RefObject, useLayoutEffect, useRef } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router-dom';

/** Gives a new screen the focus, as a page load would. */
export function useArrival(main: RefObject<HTMLElement | null>): void {
  const location = useLocation();
  const isNew = useNavigationType() === NavigationType.Pop || location.state !== 'same-page';
  const { pathname } = location;
  const shown = useRef(pathname);

  useLayoutEffect(() => {
    // A dialog that was opened while the screen was still loading keeps what is being typed.
    const isInDialog = document.activeElement?.closest('[aria-modal=true]');
    if (pathname !== shown.current && isNew && !isInDialog) main.current?.focus({ preventScroll: true });
    shown.current = pathname;
  }, [pathname, isNew, main]);
}
