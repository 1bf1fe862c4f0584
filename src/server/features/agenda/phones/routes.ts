import type { Api } from '#contract/api.ts';
import type { Handlers } from '#server/http/handler.ts';
import { describeScanner, makePairingCode, pairedPhones, pairPhone, revokePhone } from './pairing.ts';
import { latestScans, scanByPhone } from './scans.ts';

export const phoneHandlers = {
  'POST /pairing-codes': ({ app, actor }) => makePairingCode(app, actor.userId),
  'GET /devices': ({ app, actor }) => pairedPhones(app.db, actor.userId),
  'DELETE /devices/:id': ({ app, actor, params }) => revokePhone(app.db, actor.userId, params.id),
  'GET /devices/scans': ({ app, actor, locale }) => latestScans(app.db, actor.userId, locale),

  'POST /scanner': ({ app, body }) => pairPhone(app, body),
  'GET /scanner': ({ app, actor }) => describeScanner(app.db, actor.phoneId),
  'DELETE /scanner': ({ app, actor }) => revokePhone(app.db, actor.userId, actor.phoneId),
  'POST /scanner/scans': ({ app, actor, body }) => scanByPhone(app, actor, body.code),
} satisfies Partial<Handlers<Api>>;
