import { useLayoutEffect } from 'react';
import { useLocation } from 'react-router-dom';
import { scrollLeftAt } from '#renderer/ui/whereabouts.ts';

/** Returns to `top` whenever the page changes height, until the user scrolls or acts, or the result is called. */
function holdScroll(top: number): () => void {
  const page = document.documentElement;
  let height = page.scrollHeight;
  const growth = new ResizeObserver(() => {
    height = page.scrollHeight;
    scrollTo(0, top);
  });
  const held = new AbortController();
  function release(): void {
    growth.disconnect();
    held.abort();
  }
  function onScroll(): void {
    // A change of height scrolls the page too.
    if (page.scrollHeight === height && Math.abs(scrollY - Math.min(top, height - innerHeight)) > 2) release();
  }
  growth.observe(document.body);
  addEventListener('scroll', onScroll, { signal: held.signal });
  for (const act of ['click', 'keydown']) addEventListener(act, release, { signal: held.signal, capture: true });
  return release;
}

/** The router restores the scroll once, when a screen that still waits for its data is too short for it. */
export function useLateScroll(): void {
  const location = useLocation();
  useLayoutEffect(() => {
    const top = scrollLeftAt(location);
    return top ? holdScroll(top) : undefined;
  }, [location]);
}
