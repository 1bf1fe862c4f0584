import { type Api, ENDPOINTS } from '#contract/api.ts';
import { type ChangeRefusal, DESK_ROUTES, type DeskRoute } from '#contract/desk/changes.ts';
import type { Endpoint } from '#contract/endpoint.ts';
import { readerOf } from '#contract/input.ts';
import { invalid } from '#server/failure.ts';
import { clientRecordHandlers } from '#server/features/agenda/clients/records/routes.ts';
import { clientHandlers } from '#server/features/agenda/clients/routes.ts';
import { planningHandlers } from '#server/features/agenda/planning/routes.ts';
import { tillHandlers } from '#server/features/billing/till/routes.ts';
import { changeHandlers } from '#server/features/marketplace/changes/routes.ts';
import { visitHandlers } from '#server/features/marketplace/visits/routes.ts';
import { answerTo } from '#server/http/errors.ts';
import type { Handlers } from '#server/http/handler.ts';
import { carryOut } from './carry-out.ts';
import { missingAmong, receiptOf } from './receipts.ts';

const DESK_HANDLERS: Pick<Handlers<Api>, DeskRoute> = {
  ...planningHandlers,
  ...changeHandlers,
  ...visitHandlers,
  ...tillHandlers,
  ...clientHandlers,
  ...clientRecordHandlers,
};

const READERS = new Map(DESK_ROUTES.map((route) => [route, readerOf((ENDPOINTS[route] as Endpoint).body)]));

export const deskChangeHandlers = {
  async 'PUT /desk-changes/:id'(call) {
    const { app, actor, params, request } = call;
    const { follows, predatesRestore = false, ...change } = call.body;
    const renamed = await receiptOf(app.db, actor.professionalId, params.id);
    if (renamed) return { outcome: 'done', renamed };
    if (follows && !(await receiptOf(app.db, actor.professionalId, follows))) return { outcome: 'gap' };

    try {
      if (change.route.includes(':id') && !change.id) throw invalid({ id: { problem: 'required' } });
      const form = READERS.get(change.route)?.(change.body);
      // Each handler is checked against its route where it is written. Here it is only called.
      const handler = DESK_HANDLERS[change.route] as (call: object) => Promise<object | undefined>;
      const done = await carryOut(app, actor, {
        key: params.id,
        change,
        form,
        predatesRestore,
        handle: (enclosed) => handler({ ...call, app: enclosed, params: { id: change.id }, body: form }),
      });
      return { outcome: 'done', ...done };
    } catch (error) {
      const { status, body } = answerTo(error, request);
      if (status >= 500) throw error;
      return { outcome: 'refused', refusal: { ...(body as Omit<ChangeRefusal, 'status'>), status } };
    }
  },
  'POST /desk-changes/missing': async ({ app, actor, body }) => ({
    keys: await missingAmong(app.db, actor.professionalId, body.keys),
  }),
} satisfies Partial<Handlers<Api>>;
