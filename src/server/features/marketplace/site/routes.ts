import { sql } from 'kysely';
import type { Api } from '#contract/api.ts';
import type { SiteConfig } from '#contract/models/site.ts';
import type { App } from '#server/app.ts';
import { found } from '#server/failure.ts';
import { fileContactRequest, fileLead } from '#server/features/accounts/contact.ts';
import { readRow } from '#server/features/reservations/present.ts';
import type { Handlers } from '#server/http/handler.ts';
import { transact } from '#server/transaction.ts';
import { VERSION } from '#server/version.ts';

function siteConfig({ settings, clock, places, demoLogins }: App): SiteConfig {
  const mailboxUrl = settings.mail.smtpUrl ? null : `${settings.publicUrl}/sandbox/mailbox`;
  return {
    ...settings.site,
    version: VERSION,
    now: new Date(clock.now()).toISOString(),
    clockStandsStill: clock.standsStill(),
    publicUrl: settings.publicUrl,
    sandbox: settings.mode === 'sandbox' ? { mailboxUrl, demoLogins } : null,
    placesProvider: places.provider,
    mapsBrowserKey: settings.google.browserKey,
  };
}

export const siteHandlers = {
  'GET /health': async ({ app }) => {
    await sql`select 1`.execute(app.db);
    return { status: 'ok' };
  },
  'GET /config': ({ app }) => siteConfig(app),
  'GET /places/suggestions': ({ app, query, locale }) =>
    app.places.suggest(query.q, { locale, sessionToken: query.sessionToken }),
  'GET /places/details': async ({ app, query, locale }) =>
    found(await app.places.read(query.placeId, { locale, sessionToken: query.sessionToken })),
  'GET /places/geocode': async ({ app, query, locale }) => found(await app.places.geocode(query.address, { locale })),
  'GET /places/reverse': async ({ app, query, locale }) => found(await app.places.reverse(query.near, { locale })),

  'POST /contact-request': ({ app, actor, body }) =>
    transact(app, async (tx) => {
      if (body.reservationId) await readRow(tx, actor, body.reservationId);
      return fileContactRequest(tx, actor, body);
    }),
  'POST /contact-request/anonymous': ({ app, body }) =>
    transact(app, (tx) => fileContactRequest(tx, { email: body.requesterEmail }, body)),
  'POST /leads': ({ app, body }) => transact(app, (tx) => fileLead(tx, body)),
} satisfies Partial<Handlers<Api>>;
