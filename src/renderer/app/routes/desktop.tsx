import { Navigate, type RouteObject } from 'react-router-dom';
import * as pages from '#domain/pages.ts';
import { VisitorsOnly } from '#renderer/app/guards.tsx';
import { screen } from './screen.tsx';

const toLogin = <Navigate to={pages.login} replace />;

/** Listed first, these take the place of the customer's ways in. */
export const desktopRoutes: RouteObject[] = [
  {
    Component: VisitorsOnly,
    children: [
      { index: true, element: toLogin },
      { path: pages.homeAlias, element: toLogin },
      { path: pages.register, element: toLogin },
      { path: pages.login, lazy: screen(() => import('#renderer/features/auth/desktop-login-page.tsx')) },
    ],
  },
];
