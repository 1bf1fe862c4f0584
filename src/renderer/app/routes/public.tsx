import type { RouteObject } from 'react-router-dom';
import { screen } from './screen.tsx';

export const publicRoutes: RouteObject[] = [
  { path: 'menu', lazy: screen(() => import('#renderer/app/frame/menu-page.tsx')) },
  { path: 'info', lazy: screen(() => import('#renderer/features/info/info-page.tsx')) },
  { path: 'how-it-works', lazy: screen(() => import('#renderer/features/about/how-it-works-page.tsx')) },
  { path: 'who-we-are', lazy: screen(() => import('#renderer/features/about/who-we-are-page.tsx')) },
  { path: 'payment-setup', lazy: screen(() => import('#renderer/features/about/payment-setup-page.tsx')) },
  { path: 'contact-us', lazy: screen(() => import('#renderer/features/help/contact-page.tsx')) },
  { path: 'assistance', lazy: screen(() => import('#renderer/features/help/assistance-page.tsx')) },
  { path: 'privacy-info', lazy: screen(() => import('#renderer/features/legal/privacy-page.tsx')) },
  { path: 'cookie-policy', lazy: screen(() => import('#renderer/features/legal/cookie-page.tsx')) },
  { path: 'terms', lazy: screen(() => import('#renderer/features/legal/terms-page.tsx')) },
  { path: 'terms-of-membership', lazy: screen(() => import('#renderer/features/legal/membership-page.tsx')) },
  { path: 'disclaimer', lazy: screen(() => import('#renderer/features/legal/disclaimer-page.tsx')) },
  { path: 'company-data', lazy: screen(() => import('#renderer/features/legal/company-page.tsx')) },
];
