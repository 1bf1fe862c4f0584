import { sql } from 'kysely';
import type { OwnLink } from '#contract/endpoints/own-clients.ts';
import { pageUrl } from '#domain/links.ts';
import { LINK_QUERY } from '#domain/own-clients.ts';
import * as pages from '#domain/pages.ts';
import type { App } from '#server/app.ts';
import { TAKES_SHOP_BOOKINGS } from '#server/features/reservations/availability/own-link.ts';
import { OWN_COMMISSION } from './standing.ts';

export async function readOwnLink({ db, settings }: App, professionalId: string): Promise<OwnLink> {
  const { key, ...link } = await db
    .selectFrom('professionals as p')
    .select([
      sql<string>`link_key(p.id)`.as('key'),
      OWN_COMMISSION.as('commission'),
      'allowsPayAtShop',
      sql<boolean>`p.is_listed or ${TAKES_SHOP_BOOKINGS}`.as('isOpen'),
    ])
    .where('p.id', '=', professionalId)
    .executeTakeFirstOrThrow();
  return { ...link, url: pageUrl(settings.publicUrl, `${pages.professional(professionalId)}?${LINK_QUERY}=${key}`) };
}

export async function allowPayAtShop(app: App, professionalId: string, allowsPayAtShop: boolean): Promise<OwnLink> {
  await app.db.updateTable('professionals').set({ allowsPayAtShop }).where('id', '=', professionalId).execute();
  return readOwnLink(app, professionalId);
}

export async function offersPayAtShop({ db }: App, professionalId: string, linkKey: string | null): Promise<boolean> {
  const offering = await db
    .selectFrom('professionals as p')
    .select('p.id')
    .where('p.id', '=', professionalId)
    .where(TAKES_SHOP_BOOKINGS)
    .where(sql`link_key(p.id)`, '=', linkKey ?? '')
    .executeTakeFirst();
  return offering !== undefined;
}
