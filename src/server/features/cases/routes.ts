import type { Api } from '#contract/api.ts';
import { notFound } from '#server/failure.ts';
import type { Handlers } from '#server/http/handler.ts';

const none = (): Promise<never> => Promise.reject(notFound());

export const caseHandlers = {
  'POST /reservations/:id/absenceReport': none,
  'POST /reviews/:id/report': none,
  'POST /profile-reports': none,
  'GET /cases': () => ({ items: [], total: 0 }),
  'GET /cases/:id': none,
  'POST /cases/:id/statements': none,
  'POST /cases/:id/agreement': none,
  'POST /cases/:id/withdrawal': none,
  'GET /users/me/obstacles': () => ({ items: [], total: 0 }),
} satisfies Partial<Handlers<Api>>;
