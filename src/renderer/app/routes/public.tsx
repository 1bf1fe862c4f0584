import type { RouteObject } from 'react-router-dom';
import { lazy } from './lazy.ts';

export const publicRoutes: RouteObject[] = [
  { path: 'menu', Component: lazy(() => import('#renderer/app/frame/menu-page.tsx')) },
  { path: 'info', Component: lazy(() => import('#renderer/features/info/info-page.tsx')) },
  { path: 'how-it-works', Component: lazy(() => import('#renderer/features/about/how-it-works-page.tsx')) },
  { path: 'who-we-are', Component: lazy(() => import('#renderer/features/about/who-we-are-page.tsx')) },
  { path: 'payment-setup', Component: lazy(() => import('#renderer/features/about/payment-setup-page.tsx')) },
  { path: 'contact-us', Component: lazy(() => import('#renderer/features/help/contact-page.tsx')) },
  { path: 'assistance', Component: lazy(() => import('#renderer/features/help/assistance-page.tsx')) },
  { path: 'privacy-info', Component: lazy(() => import('#renderer/features/legal/privacy-page.tsx')) },
  { path: 'cookie-policy', Component: lazy(() => import('#renderer/features/legal/cookie-page.tsx')) },
  { path: 'terms', Component: lazy(() => import('#renderer/features/legal/terms-page.tsx')) },
  { path: 'terms-of-membership', Component: lazy(() => import('#renderer/features/legal/membership-page.tsx')) },
  { path: 'disclaimer', Component: lazy(() => import('#renderer/features/legal/disclaimer-page.tsx')) },
  { path: 'company-data', Component: lazy(() => import('#renderer/features/legal/company-page.tsx')) },
];
