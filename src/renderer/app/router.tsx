import { createHashRouter, type DataRouter, matchRoutes, type RouteObject } from 'react-router-dom';
import { platform } from '#renderer/platform/index.ts';
import { followRouter } from '#renderer/ui/whereabouts.ts';
import { Frame } from './frame/frame.tsx';
import { Root } from './frame/root.tsx';
import { Waiting } from './frame/waiting.tsx';
import { NotFoundPage } from './not-found-page.tsx';
import { bareRoutes } from './routes/bare.tsx';
import { bookingRoutes } from './routes/booking.tsx';
import { desktopRoutes } from './routes/desktop.tsx';
import { errorElement, translated } from './routes/screen.tsx';

const screens: RouteObject = {
  id: 'screens',
  errorElement,
  HydrateFallback: Waiting,
  children: [
    ...(platform.desktop ? desktopRoutes : []),
    ...bookingRoutes,
    { path: '*', element: translated(NotFoundPage) },
  ],
};

const ROUTES: RouteObject[] = [
  { Component: Root, errorElement, children: [bareRoutes, { element: translated(Frame), children: [screens] }] },
];

/** To the router, all addresses that come from outside it have one key, and so would share one scroll position. */
function keyHistoryEntry(): void {
  // The router counts on from a null `idx`, but not from a missing one.
  history.replaceState(
    { idx: null, key: Math.random().toString(36).slice(2), ...(history.state as object | null) },
    '',
  );
}

export function startRouter(): DataRouter {
  keyHistoryEntry();
  // Before the router's own listener, which reads the key.
  addEventListener('popstate', keyHistoryEntry);
  let isComplete = false;
  const router = createHashRouter(ROUTES, {
    async patchRoutesOnNavigation({ path, patch, signal }) {
      if (isComplete || matchRoutes(ROUTES, path)?.at(-1)?.route.path !== '*') return;
      const { laterRoutes } = await import('./routes/later.ts');
      patch('screens', laterRoutes);
      // The router ignores the patch of a navigation that was given up.
      isComplete ||= !signal.aborted;
    },
  });
  followRouter(router);
  return router;
}
