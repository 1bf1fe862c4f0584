import type { profileEndpoints } from '#contract/endpoints/profiles.ts';
import { scopeOf } from '#server/app.ts';
import { exportData } from '#server/features/accounts/data-export.ts';
import { commitmentsOf, deleteAccount } from '#server/features/accounts/deletion.ts';
import { serveFile } from '#server/features/files/files.ts';
import { dashboardLink, startOnboarding } from '#server/features/payments/connect.ts';
import { type Handlers, ownProfessionalId } from '#server/http/handler.ts';
import { transact } from '#server/transaction.ts';
import { updateAccount } from './account.ts';
import { customerData, updateCustomer } from './customer.ts';
import { removePicture, setPicture } from './pictures.ts';
import { professionalData, updateProfessional } from './professional.ts';

export const profileHandlers: Handlers<typeof profileEndpoints> = {
  'GET /userDatas/me': ({ app, actor, locale }) => customerData(app.db, actor.userId, locale),
  'PUT /userDatas/me': async ({ app, actor, body, locale }) => {
    await transact(app, (tx) => updateCustomer(tx, actor.userId, body));
    return customerData(app.db, actor.userId, locale);
  },
  'GET /professionaldatas/me': ({ app, actor, locale }) => professionalData(app.db, actor.professionalId, locale),
  'PUT /professionaldatas/me': async ({ app, actor, body, locale }) => {
    await updateProfessional(app, actor, body);
    return professionalData(app.db, actor.professionalId, locale);
  },
  'PUT /users/me': ({ app, actor, body }) => updateAccount(scopeOf(app), actor.userId, body),
  'GET /users/me/commitments': ({ app, actor }) => commitmentsOf(scopeOf(app), actor),
  'DELETE /users/me': ({ app, actor }) => deleteAccount(app, actor),
  'GET /users/me/export': ({ app, actor, locale }) => exportData(scopeOf(app), actor, locale),
  'POST /uploads': async ({ app, actor, body, file }) => {
    const picture = await setPicture(app, actor, body.linkedEntity.linkedEntityType, file);
    return { _id: picture._id, file: picture };
  },
  'DELETE /uploads/:id': ({ app, actor, params }) => removePicture(app, actor, params.id),
  'GET /files/:id': ({ app, params, reply }) => serveFile(app.db, params.id, 'content', reply),
  'GET /files/:id/thumbnail': ({ app, params, reply }) => serveFile(app.db, params.id, 'thumbnail', reply),
  'POST /users/:userId/payments/activate': async ({ app, actor, params }) => ({
    url: await startOnboarding(app, ownProfessionalId(actor, params.userId)),
  }),
  'GET /users/:userId/connect/dashboard': async ({ app, actor, params }) => ({
    url: await dashboardLink(app, ownProfessionalId(actor, params.userId)),
  }),
};
