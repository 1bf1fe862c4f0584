import type { Api } from '#contract/api.ts';
import {
  addCategory,
  addTag,
  editCategory,
  editTag,
  listCategories,
  listTags,
  setCategoryActive,
  setCategoryRegulated,
  setTagActive,
} from '#server/features/operator/catalogue.ts';
import {
  addCommission,
  editCommission,
  listCommissions,
  readOwnCommission,
  setCommissionActive,
  setOwnCommission,
} from '#server/features/operator/commissions.ts';
import { addCoupon, listCoupons, removeCoupon } from '#server/features/operator/coupons.ts';
import { pageOf } from '#server/features/operator/input.ts';
import { eachOf, identified } from '#server/features/operator/presenting.ts';
import type { Handlers } from '#server/http/handler.ts';
import { act, operatorOf } from './acting.ts';

const made = ({ id }: { id: string }): { _id: string } => ({ _id: id });

export const adminCatalogueHandlers = {
  'GET /backoffice/categories': async ({ app, query }) =>
    eachOf(pageOf(await listCategories(app), query), ({ nameEn, professionals, ...category }) => ({
      ...identified(category),
      english: nameEn,
      professionals: professionals ?? 0,
    })),
  'POST /backoffice/categories': async (call) =>
    made(await addCategory(call.app, operatorOf(call), { ...call.body, english: call.body.english ?? undefined })),
  'PUT /backoffice/categories/:id': (call) => act(call, editCategory, call.body),
  'PUT /backoffice/categories/:id/active': (call) => act(call, setCategoryActive, call.body.isActive),
  'PUT /backoffice/categories/:id/regulated': (call) => act(call, setCategoryRegulated, call.body.isRegulated),

  'GET /backoffice/tags': async ({ app, query }) =>
    eachOf(pageOf(await listTags(app, query.categoryId), query), ({ nameEn, ...tag }) => ({
      ...identified(tag),
      english: nameEn,
    })),
  async 'POST /backoffice/tags'(call) {
    const { categoryId, name, english } = call.body;
    return made(await addTag(call.app, operatorOf(call), categoryId, { name, english: english ?? undefined }));
  },
  'PUT /backoffice/tags/:id': (call) => act(call, editTag, call.body),
  'PUT /backoffice/tags/:id/active': (call) => act(call, setTagActive, call.body.isActive),

  'GET /backoffice/commissions': async ({ app, query }) =>
    eachOf(pageOf(await listCommissions(app), query), identified),
  'POST /backoffice/commissions': async (call) =>
    made(await addCommission(call.app, operatorOf(call), { ...call.body, category: call.body.categoryId })),
  'PUT /backoffice/commissions/:id': (call) => act(call, editCommission, call.body),
  'PUT /backoffice/commissions/:id/active': (call) => act(call, setCommissionActive, call.body.isActive),
  'GET /backoffice/own-commission': ({ app }) => readOwnCommission(app),
  async 'PUT /backoffice/own-commission'(call) {
    await setOwnCommission(call.app, operatorOf(call), call.body.percent);
  },

  'GET /backoffice/coupons': async ({ app, query: { accountId, ...listing } }) =>
    eachOf(await listCoupons(app, { account: accountId, ...listing }), identified),
  'POST /backoffice/coupons': async (call) =>
    made(await addCoupon(call.app, operatorOf(call), { ...call.body, code: call.body.code ?? undefined })),
  'POST /backoffice/coupons/:id/removal': (call) => act(call, removeCoupon),
} satisfies Partial<Handlers<Api>>;
