import type { Api } from '#contract/api.ts';
import { scopeOf } from '#server/app.ts';
import { activityOf, readBusinessFigures } from '#server/features/billing/sales/figures.ts';
import { readKpi } from '#server/features/billing/sales/kpi.ts';
import { listSales } from '#server/features/billing/sales/sales.ts';
import { soldServices } from '#server/features/billing/sales/sold-services.ts';
import { balanceOfProfessional, listMovements, listWaitingShares } from '#server/features/billing/transfers/balance.ts';
import { listCoupons } from '#server/features/practice/catalogue/catalogue.ts';
import { type Handlers, ownProfessionalId } from '#server/http/handler.ts';
import { dashboardLink, startOnboarding } from './connect.ts';

export const billingHandlers = {
  'GET /coupons': ({ app, actor, query }) => listCoupons(app.db, actor.userId, query.isRedeem),
  'GET /professionaldatas/:userId/kpi': ({ app, actor, params, query }) =>
    readKpi(scopeOf(app), ownProfessionalId(actor, params.userId), query),
  'GET /sales': ({ app, actor, query }) => listSales(scopeOf(app), actor.professionalId, query),
  'GET /sales/figures': ({ app, actor, query }) => readBusinessFigures(scopeOf(app), actor.professionalId, query),
  'GET /sales/activity': ({ app, actor, query }) => activityOf(scopeOf(app), actor.professionalId, query),
  'GET /sales/services': ({ app, actor }) => soldServices(app.db, actor.professionalId),
  'GET /balance': ({ app, actor }) => balanceOfProfessional(app.db, actor.professionalId),
  'GET /balance/waiting': ({ app, actor, query }) => listWaitingShares(app.db, actor.professionalId, query),
  'GET /balance/movements': ({ app, actor, query }) => listMovements(app.db, actor.professionalId, query),
  'POST /users/:userId/payments/activate': async ({ app, actor, params }) => ({
    url: await startOnboarding(app, ownProfessionalId(actor, params.userId)),
  }),
  'GET /users/:userId/connect/dashboard': async ({ app, actor, params }) => ({
    url: await dashboardLink(app, ownProfessionalId(actor, params.userId)),
  }),
} satisfies Partial<Handlers<Api>>;
