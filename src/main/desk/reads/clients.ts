import type { Client } from '#contract/models/client.ts';
import { looksLikePhone, phoneDigits } from '#domain/clients.ts';
import { PHONE_DAYS } from '#domain/privacy.ts';
import { DAY } from '#domain/time.ts';
import { wordsTest } from '#domain/word-search.ts';
import { clientsWhere } from '#main/desk/client-list.ts';
import type { ListedClient, Shop } from '#main/desk/shop.ts';
import { pageOf, type Readers } from './reader.ts';

/** What the agenda says of the clients at `now`. */
interface Diary {
  nextVisits: Map<string | null, string>;
  /** Those whose account still lends its phone. */
  lenders: Set<string | null>;
}

function diaryOf(shop: Shop, now: number): Diary {
  const diary: Diary = { nextVisits: new Map(), lenders: new Set() };
  const [present, lentSince] = [new Date(now).toISOString(), new Date(now - PHONE_DAYS * DAY).toISOString()];
  for (const { reservation } of shop.visits.values()) {
    const { clientId, buyerId, state, from, to } = reservation;
    if (buyerId && to >= lentSince) diary.lenders.add(clientId);
    if (state !== 'confirmed' || to <= present) continue;
    const next = diary.nextVisits.get(clientId);
    if (!next || from < next) diary.nextVisits.set(clientId, from);
  }
  return diary;
}

const shown = (client: Client, { nextVisits, lenders }: Diary): Client => ({
  ...client,
  ...(client.phoneIsFromAccount && !lenders.has(client._id) && { phoneNumber: null, phoneIsFromAccount: false }),
  nextVisitAt: nextVisits.get(client._id) ?? null,
});

export const clientAt = (shop: Shop, client: Client, now: number): Client => shown(client, diaryOf(shop, now));

function searchFor(q: string, { lenders }: Diary): (entry: ListedClient) => boolean {
  if (!looksLikePhone(q)) {
    const hasWords = wordsTest(q);
    return ({ searched }) => hasWords(searched);
  }
  const digits = phoneDigits(q);
  return ({ file: { client, lentPhone } }) =>
    Boolean(!client.phoneIsFromAccount && client.phoneNumber?.includes(digits)) ||
    Boolean(lentPhone?.includes(digits) && lenders.has(client._id)) ||
    digits === '';
}

export const clientReaders = {
  'GET /clients'({ shop, now, query }) {
    const diary = diaryOf(shop, now);
    const { only, q } = query;
    const matches = q ? searchFor(q, diary) : () => true;
    const isOfKind = ({ file: { client } }: ListedClient): boolean =>
      only === 'upcoming' ? diary.nextVisits.has(client._id) : client.noShows > 0;
    const found = clientsWhere(shop, (entry) => (!only || isOfKind(entry)) && matches(entry));
    const { items, total } = pageOf(found, query);
    return { items: items.map(({ client }) => shown(client, diary)), total };
  },
  'GET /clients/:id'({ shop, now, id }) {
    const file = shop.clients.get(id);
    return file && clientAt(shop, file.client, now);
  },
  'GET /clients/:id/visit-notes'({ shop, id, query }) {
    const notes = shop.keepsNotes ? shop.clients.get(id)?.visitNotes : undefined;
    return (
      notes &&
      pageOf(
        notes.filter(({ day }) => day <= (query.lastDay ?? day)),
        query,
      )
    );
  },
} satisfies Partial<Readers>;
