import { sql } from 'kysely';
import type { Page } from '#contract/client.ts';
import type { App } from '#server/app.ts';
import type { Row } from '#server/db/tables.ts';
import { audited, type Operator } from './audit.ts';
import { listed, type Listing } from './input.ts';
import { existing } from './refusal.ts';

const LEAD = ['id', 'createdAt', 'name', 'surname', 'email', 'phoneNumber'] as const;
const CONTACT_REQUEST = ['id', 'createdAt', 'type', 'email', 'reservationId', 'text'] as const;

export async function listLeads(
  { db }: App,
  listing: Listing,
): Promise<Page<Pick<Row<'leads'>, (typeof LEAD)[number]>>> {
  return listed(db.selectFrom('leads').select(LEAD).orderBy('createdAt', 'desc').orderBy('id'), listing);
}

export async function listContactRequests(
  { db }: App,
  listing: Listing,
): Promise<Page<Pick<Row<'contactRequests'>, (typeof CONTACT_REQUEST)[number]>>> {
  return listed(
    db.selectFrom('contactRequests').select(CONTACT_REQUEST).orderBy('createdAt', 'desc').orderBy('id'),
    listing,
  );
}

type ContactRequest = Pick<Row<'contactRequests'>, (typeof CONTACT_REQUEST)[number] | 'userId'>;

/** A contested no-show is a case, and waits as one. */
export const IS_UNANSWERED = sql<boolean>`is_waiting and type <> 'noShowContest'`;

export function listWaitingRequests({ db }: App, listing: Listing): Promise<Page<ContactRequest>> {
  const waiting = db
    .selectFrom('contactRequests')
    .select([...CONTACT_REQUEST, 'userId'])
    .where(IS_UNANSWERED);
  return listed(waiting.orderBy('createdAt').orderBy('id'), listing);
}

export function closeContactRequest(app: App, operator: Operator, id: string): Promise<{ id: string }> {
  return audited(app, operator, 'contacts close', async ({ db }) => {
    const request = db
      .updateTable('contactRequests')
      .set({ isWaiting: false })
      .where('id', '=', id)
      .where('isWaiting', '=', true);
    return existing(await request.returning('id').executeTakeFirst(), `waiting request ${id}`);
  });
}
