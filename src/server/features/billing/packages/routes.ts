import type { Api } from '#contract/api.ts';
import { scopeOf } from '#server/app.ts';
import { Failure } from '#server/failure.ts';
import { changeReservation, type Locked } from '#server/features/reservations/transitions.ts';
import type { Handlers } from '#server/http/handler.ts';
import { transact } from '#server/transaction.ts';
import { clientNameOf, listPackages, packagesWith, readPackage } from './package-list.ts';
import { refundSessions, undoRefunds } from './refund.ts';
import { sellPackage, undoSale } from './sell.ts';
import { drawOnPackage, releaseFromPackage } from './sessions.ts';

/** How a visit that is done was paid is the till's to change, by reopening it. */
function unlessDone(locked: Locked): Locked {
  if (locked.row.state === 'performed') throw new Failure('alreadyPerformed');
  return locked;
}

export const packageHandlers = {
  'POST /clients/:id/packages': ({ app, actor, params, body }) =>
    transact(app, (tx) => sellPackage(tx, actor.professionalId, params.id, body)),
  async 'GET /clients/:id/packages'({ app, actor, params }) {
    await clientNameOf(app.db, actor.professionalId, params.id);
    return packagesWith(scopeOf(app), actor.professionalId, params.id);
  },
  'GET /packages': ({ app, actor, query }) => listPackages(scopeOf(app), actor.professionalId, query),
  'GET /packages/:id': ({ app, actor, params }) => readPackage(scopeOf(app), actor.professionalId, params.id),
  'DELETE /packages/:id': ({ app, actor, params }) =>
    transact(app, (tx) => undoSale(tx, actor.professionalId, params.id)),
  'POST /packages/:id/refund': ({ app, actor, params, body }) =>
    transact(app, (tx) => refundSessions(tx, actor.professionalId, params.id, body)),
  'DELETE /packages/:id/refund': ({ app, actor, params }) =>
    transact(app, (tx) => undoRefunds(tx, actor.professionalId, params.id)),
  'PUT /reservations/:id/package': ({ app, actor, params, body }) =>
    changeReservation(app, actor, params.id, async (locked) => {
      await drawOnPackage(unlessDone(locked), body.packageId);
    }),
  'DELETE /reservations/:id/package': ({ app, actor, params }) =>
    changeReservation(app, actor, params.id, async (locked) => {
      await releaseFromPackage(unlessDone(locked));
    }),
} satisfies Partial<Handlers<Api>>;
