import type { RouteObject } from 'react-router-dom';
import { screen } from './screen.tsx';

/** The client list, the paired phones and what goes on paper. Paths are relative to `/professional`. */
export const officeRoutes: RouteObject[] = [
  { path: 'clients', lazy: screen(() => import('#renderer/features/clients/clients-page.tsx')) },
  { path: 'clients/import', lazy: screen(() => import('#renderer/features/clients/import-page.tsx')) },
  { path: 'clients/:id', lazy: screen(() => import('#renderer/features/clients/client-page.tsx')) },
  { path: 'profile/sales/report', lazy: screen(() => import('#renderer/features/printing/report-page.tsx')) },
  { path: 'day-sheet', lazy: screen(() => import('#renderer/features/printing/day-sheet-page.tsx')) },
  { path: 'devices', lazy: screen(() => import('#renderer/features/phones/devices-page.tsx')) },
  { path: 'share', lazy: screen(() => import('#renderer/features/printing/share-page.tsx')) },
];
