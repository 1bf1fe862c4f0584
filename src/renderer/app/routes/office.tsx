import type { RouteObject } from 'react-router-dom';
import * as pages from '#domain/pages.ts';
import { platform } from '#renderer/platform/index.ts';
import { screen } from './screen.tsx';

/** The client list, the paired phones and what goes on paper. */
export const officeRoutes: RouteObject[] = [
  { path: pages.clients, lazy: screen(() => import('#renderer/features/clients/clients-page.tsx')) },
  { path: pages.importClients, lazy: screen(() => import('#renderer/features/clients/import-page.tsx')) },
  { path: pages.duplicateClients, lazy: screen(() => import('#renderer/features/clients/people/duplicates-page.tsx')) },
  { path: pages.client(':id'), lazy: screen(() => import('#renderer/features/clients/client-page.tsx')) },
  { path: pages.packages, lazy: screen(() => import('#renderer/features/packages/packages-page.tsx')) },
  { path: pages.clientPackage(':id'), lazy: screen(() => import('#renderer/features/packages/package-page.tsx')) },
  { path: pages.salesReport, lazy: screen(() => import('#renderer/features/printing/report-page.tsx')) },
  { path: pages.daySheet, lazy: screen(() => import('#renderer/features/printing/day-sheet-page.tsx')) },
  { path: pages.till, lazy: screen(() => import('#renderer/features/till/till-page.tsx')) },
  { path: pages.tillClosing, lazy: screen(() => import('#renderer/features/printing/till-closing-page.tsx')) },
  { path: pages.devices, lazy: screen(() => import('#renderer/features/phones/devices-page.tsx')) },
  { path: pages.installer, lazy: screen(() => import('#renderer/features/installer/installer-page.tsx')) },
  { path: pages.share, lazy: screen(() => import('#renderer/features/printing/share-page.tsx')) },
  ...(platform.desktop
    ? [{ path: pages.conflicts, lazy: screen(() => import('#renderer/features/conflicts/conflicts-page.tsx')) }]
    : []),
];
