import type { RouteObject } from 'react-router-dom';
import * as pages from '#domain/pages.ts';
import { screen } from './screen.tsx';

export const publicRoutes: RouteObject[] = [
  { path: pages.menu, lazy: screen(() => import('#renderer/app/frame/menu-page.tsx')) },
  { path: pages.info, lazy: screen(() => import('#renderer/features/info/info-page.tsx')) },
  { path: pages.howItWorks, lazy: screen(() => import('#renderer/features/about/how-it-works-page.tsx')) },
  { path: pages.whoWeAre, lazy: screen(() => import('#renderer/features/about/who-we-are-page.tsx')) },
  { path: pages.paymentSetup, lazy: screen(() => import('#renderer/features/about/payment-setup-page.tsx')) },
  { path: pages.contactUs, lazy: screen(() => import('#renderer/features/help/contact-page.tsx')) },
  { path: pages.assistance, lazy: screen(() => import('#renderer/features/help/assistance-page.tsx')) },
  { path: pages.privacy, lazy: screen(() => import('#renderer/features/legal/privacy-page.tsx')) },
  { path: pages.cookiePolicy, lazy: screen(() => import('#renderer/features/legal/cookie-page.tsx')) },
  { path: pages.terms, lazy: screen(() => import('#renderer/features/legal/terms-page.tsx')) },
  { path: pages.membership, lazy: screen(() => import('#renderer/features/legal/membership-page.tsx')) },
  { path: pages.disclaimer, lazy: screen(() => import('#renderer/features/legal/disclaimer-page.tsx')) },
  { path: pages.companyData, lazy: screen(() => import('#renderer/features/legal/company-page.tsx')) },
];
