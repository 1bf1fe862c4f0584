import { missing, newId, Refusal } from './books.ts';
import type { Books } from './books.ts';
import { createCharge } from './charges.ts';
import { emit } from './events.ts';
import type { Session } from './tables.ts';
import { seconds, wireSession } from './wire.ts';

const MINIMUM_CHARGE = 50;
const MAXIMUM_CHARGE = 99_999_999;
const SHORTEST_LIFE_S = 30 * 60;
const LONGEST_LIFE_S = 24 * 60 * 60;

type NewSession = Omit<Session, 'id' | 'status' | 'accountId' | 'fee' | 'paymentIntentId' | 'created'>;

export async function createSession(books: Books, session: NewSession): Promise<Session> {
  const life = seconds(session.expiresAt) - seconds(books.now);
  // Exactly 30 minutes is too few, as the real request spends some of them on its way.
  if (life <= SHORTEST_LIFE_S || life > LONGEST_LIFE_S) {
    throw new Refusal('`expires_at` must be between 30 minutes and 24 hours ahead.', { param: 'expires_at' });
  }
  if (session.amount < MINIMUM_CHARGE)
    throw new Refusal('The total must be at least €0.50.', { code: 'amount_too_small' });
  if (session.amount > MAXIMUM_CHARGE)
    throw new Refusal('The total must be at most €999,999.99.', { code: 'amount_too_large' });
  return books.store
    .insertInto('sessions')
    .values({
      ...session,
      id: newId('cs_test'),
      status: 'open',
      fee: 0,
      metadata: JSON.stringify(session.metadata),
      paymentMetadata: JSON.stringify(session.paymentMetadata),
      created: books.now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function expireSession(books: Books, session: Session): Promise<Session> {
  if (session.status !== 'open')
    throw new Refusal(`Only an open Checkout Session can be expired: this one is ${session.status}.`);
  await books.store.updateTable('sessions').set({ status: 'expired' }).where('id', '=', session.id).execute();
  const expired: Session = { ...session, status: 'expired' };
  await emit(books, 'checkout.session.expired', wireSession(expired, books.pagesUrl));
  return expired;
}

/** Locks the session, and expires it if its time has come. */
export async function findSession(books: Books, id: string): Promise<Session> {
  const session =
    (await books.store.selectFrom('sessions').selectAll().where('id', '=', id).forUpdate().executeTakeFirst()) ??
    missing('checkout.session', id);
  return session.status === 'open' && session.expiresAt <= books.now ? expireSession(books, session) : session;
}

export async function expireOverdueSessions(books: Books): Promise<void> {
  const overdue = await books.store
    .selectFrom('sessions')
    .selectAll()
    .where('status', '=', 'open')
    .where('expiresAt', '<=', books.now)
    .forUpdate()
    .skipLocked()
    .execute();
  for (const session of overdue) await expireSession(books, session);
}

/** Tries a card on an open session. A declined one leaves a failed charge behind, and the session open. */
export async function chargeCard(books: Books, session: Session, card: 'accepted' | 'declined'): Promise<Session> {
  const { accountId, amount, fee, transferGroup, paymentMetadata: metadata } = session;
  const paid = card === 'accepted';
  const change = {
    status: paid ? 'complete' : 'open',
    paymentIntentId: session.paymentIntentId ?? newId('pi'),
  } as const;
  await createCharge(books, {
    paymentIntentId: change.paymentIntentId,
    status: paid ? 'succeeded' : 'failed',
    accountId,
    amount,
    fee,
    transferGroup,
    metadata,
  });
  await books.store.updateTable('sessions').set(change).where('id', '=', session.id).execute();
  const tried = { ...session, ...change };
  if (paid) await emit(books, 'checkout.session.completed', wireSession(tried, books.pagesUrl));
  return tried;
}
