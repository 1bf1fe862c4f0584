import type { App } from '#server/app.ts';
import type { Row } from '#server/db/tables.ts';
import { limitOf, type Listing } from './input.ts';

const LEAD = ['id', 'createdAt', 'name', 'surname', 'email', 'phoneNumber'] as const;
const CONTACT_REQUEST = ['id', 'createdAt', 'type', 'email', 'reservationId', 'text'] as const;

export async function listLeads({ db }: App, listing: Listing): Promise<Pick<Row<'leads'>, (typeof LEAD)[number]>[]> {
  return db.selectFrom('leads').select(LEAD).orderBy('createdAt', 'desc').limit(limitOf(listing)).execute();
}

export async function listContactRequests(
  { db }: App,
  listing: Listing,
): Promise<Pick<Row<'contactRequests'>, (typeof CONTACT_REQUEST)[number]>[]> {
  return db
    .selectFrom('contactRequests')
    .select(CONTACT_REQUEST)
    .orderBy('createdAt', 'desc')
    .limit(limitOf(listing))
    .execute();
}
