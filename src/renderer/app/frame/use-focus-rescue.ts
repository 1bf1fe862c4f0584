import { type RefObject, useEffect } from 'react';

/** When the focused control goes, as a row that has been dealt with does, the nearest thing around it takes the focus. */
export function useFocusRescue(main: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    let around: HTMLElement[] = [];
    let frame = 0;
    const isLost = (): boolean => around[0]?.isConnected === false && document.activeElement === document.body;

    function note(event: FocusEvent): void {
      around = event.composedPath().filter((each) => each instanceof HTMLElement);
    }
    function rescue(): void {
      // Focus behind an open dialog would hide that dialog from screen readers.
      const within = [...document.querySelectorAll<HTMLElement>('[aria-modal=true]')].at(-1) ?? main.current;
      const nearest = around.find((each) => within?.contains(each)) ?? within;
      if (!nearest || !isLost()) return;
      if (!nearest.hasAttribute('tabindex')) nearest.tabIndex = -1;
      nearest.focus({ preventScroll: true });
    }
    // A frame later, so that a dialog can first give the focus back to its button.
    const observer = new MutationObserver(() => {
      if (isLost()) frame = requestAnimationFrame(rescue);
    });

    observer.observe(document.body, { childList: true, subtree: true });
    document.addEventListener('focusin', note);
    return () => {
      observer.disconnect();
      document.removeEventListener('focusin', note);
      cancelAnimationFrame(frame);
    };
  }, [main]);
}
