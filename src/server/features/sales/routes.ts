import type { salesEndpoints } from '#contract/endpoints/sales.ts';
import { scopeOf } from '#server/app.ts';
import { type Handlers, ownProfessionalId } from '#server/http/handler.ts';
import { listSales, readKpi } from './sales.ts';
import { soldServices } from './sold-services.ts';

export const salesHandlers: Handlers<typeof salesEndpoints> = {
  'GET /professionaldatas/:userId/kpi': ({ app, actor, params, query }) =>
    readKpi(scopeOf(app), ownProfessionalId(actor, params.userId), query),
  'GET /sales': ({ app, actor, query }) => listSales(scopeOf(app), actor.professionalId, query),
  'GET /sales/services': ({ app, actor }) => soldServices(app.db, actor.professionalId),
};
