import { createHashRouter, type DataRouter, matchRoutes, type RouteObject } from 'react-router-dom';
import { platform } from '#renderer/platform/index.ts';
import { followRouter, keyHistoryEntries } from '#renderer/ui/whereabouts.ts';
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

export function startRouter(): DataRouter {
  keyHistoryEntries();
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
