import type { Api } from '#contract/api.ts';
import type { Handlers } from '#server/http/handler.ts';
import { authHandlers } from './accounts/routes.ts';
import { blockingHandlers } from './blocking/routes.ts';
import { bookingHandlers } from './booking/routes.ts';
import { catalogueHandlers } from './catalogue/routes.ts';
import { changeHandlers } from './changes/routes.ts';
import { clientHandlers } from './clients/routes.ts';
import { exportHandlers } from './exports/routes.ts';
import { notificationHandlers } from './notifications/routes.ts';
import { offerHandlers } from './offer/routes.ts';
import { phoneHandlers } from './phones/routes.ts';
import { planningHandlers } from './planning/routes.ts';
import { profileHandlers } from './profiles/routes.ts';
import { salesHandlers } from './sales/routes.ts';
import { siteHandlers } from './site/routes.ts';
import { syncHandlers } from './sync/routes.ts';
import { visitHandlers } from './visits/routes.ts';
import { waitingListHandlers } from './waiting-list/routes.ts';

/** An endpoint of the contract that has no handler here fails the type check. */
export const HANDLERS: Handlers<Api> = {
  ...siteHandlers,
  ...authHandlers,
  ...profileHandlers,
  ...syncHandlers,
  ...catalogueHandlers,
  ...offerHandlers,
  ...bookingHandlers,
  ...blockingHandlers,
  ...waitingListHandlers,
  ...changeHandlers,
  ...planningHandlers,
  ...visitHandlers,
  ...phoneHandlers,
  ...notificationHandlers,
  ...salesHandlers,
  ...clientHandlers,
  ...exportHandlers,
};
