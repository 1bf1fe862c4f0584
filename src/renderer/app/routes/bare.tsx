import type { RouteObject } from 'react-router-dom';
import * as pages from '#domain/pages.ts';
import { platform } from '#renderer/platform/index.ts';
import { errorElement, screen } from './screen.tsx';

const supportRoutes: RouteObject[] = [
  { path: pages.desktopSetup, lazy: screen(() => import('#renderer/features/support/setup-page.tsx')) },
  { path: pages.diagnostics, lazy: screen(() => import('#renderer/features/support/diagnostics-page.tsx')) },
];

/** Outside the usual frame. */
export const bareRoutes: RouteObject = {
  lazy: screen(() => import('#renderer/app/frame/bare-frame.tsx')),
  hydrateFallbackElement: <></>,
  children: [
    {
      errorElement,
      children: [
        { path: pages.scanner, lazy: screen(() => import('#renderer/features/phones/scanner-page.tsx')) },
        ...(platform.desktop ? supportRoutes : []),
      ],
    },
  ],
};
