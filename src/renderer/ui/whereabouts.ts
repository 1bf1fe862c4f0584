import type { DataRouter, Location } from 'react-router-dom';

let router: DataRouter;

/** The screen at each place in this tab's history, as far as it has been seen. */
const trail: string[] = [];

const index = (): number | null | undefined => (history.state as { idx?: number | null } | null)?.idx;
const place = (): number => index() ?? 0;

/** False at an address that was typed, or set by the desktop app: the router then cannot tell how to undo a Back. */
export const isPlaceKnown = (): boolean => typeof index() === 'number';

/** To the router, all addresses that come from outside it have one key, and so would share one scroll position. */
function keyHistoryEntry(): void {
  // The router counts on from a null `idx`, but not from a missing one.
  history.replaceState(
    { idx: null, key: Math.random().toString(36).slice(2), ...(history.state as object | null) },
    '',
  );
}

/** Call it before the router starts, whose own listener reads the key. */
export function keyHistoryEntries(): void {
  keyHistoryEntry();
  addEventListener('popstate', keyHistoryEntry);
}

export function followRouter(started: DataRouter): void {
  router = started;
  const noteVisit = (): void => {
    if (router.state.navigation.state === 'idle') trail[place()] = openPath();
  };
  router.subscribe(noteVisit);
  noteVisit();
}

/** Where the user is right now, or is going while a screen loads. What a hook says lags a render behind. */
export const openLocation = (): Location => router.state.navigation.location ?? router.state.location;

/** A slow answer must not pull the user off a screen that they went to meanwhile. */
export const openPath = (): string => openLocation().pathname;

/** Where the page was scrolled to when the user left this place in the history, if they are back at it. */
export const scrollLeftAt = ({ key }: Location): number =>
  (key === router.state.location.key && router.state.restoreScrollPosition) || 0;

/** How far back the previous screen is, if the app has one. */
export function stepsBack(): number | undefined {
  // A finished step gives its place to the screen that it started from, which is then there twice.
  let steps = 1;
  while (trail[place() - steps] === openPath()) steps++;
  return steps <= place() ? steps : undefined;
}
