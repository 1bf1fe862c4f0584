import type { RouteObject } from 'react-router-dom';
import { accountRoutes } from './account.tsx';
import { professionalRoutes } from './professional.tsx';
import { publicRoutes } from './public.tsx';

/** Off the way from Home to a booking. A table lists the files of each of its screens, so these stay out of the first load. */
export const laterRoutes: RouteObject[] = [...accountRoutes, ...publicRoutes, ...professionalRoutes];
