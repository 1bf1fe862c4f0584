import { Navigate, type RouteObject } from 'react-router-dom';
import { VisitorsOnly } from '#renderer/app/guards.tsx';
import { screen } from './screen.tsx';

const toLogin = <Navigate to="/login" replace />;

/** Listed first, these take the place of the customer's ways in. */
export const desktopRoutes: RouteObject[] = [
  {
    Component: VisitorsOnly,
    children: [
      { index: true, element: toLogin },
      { path: 'home', element: toLogin },
      { path: 'register/user', element: toLogin },
      { path: 'login', lazy: screen(() => import('#renderer/features/auth/desktop-login-page.tsx')) },
    ],
  },
];
