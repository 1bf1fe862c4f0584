import type { RouteObject } from 'react-router-dom';
import { platform } from '#renderer/platform/index.ts';
import { errorElement, screen } from './screen.tsx';

const supportRoutes: RouteObject[] = [
  { path: 'desktop/setup', lazy: screen(() => import('#renderer/features/support/setup-page.tsx')) },
  { path: 'desktop/diagnostics', lazy: screen(() => import('#renderer/features/support/diagnostics-page.tsx')) },
];

/** Outside the usual frame. */
export const bareRoutes: RouteObject = {
  lazy: screen(() => import('#renderer/app/frame/bare-frame.tsx')),
  hydrateFallbackElement: <></>,
  children: [
    {
      errorElement,
      children: [
        { path: 'scanner', lazy: screen(() => import('#renderer/features/phones/scanner-page.tsx')) },
        ...(platform.desktop ? supportRoutes : []),
      ],
    },
  ],
};
