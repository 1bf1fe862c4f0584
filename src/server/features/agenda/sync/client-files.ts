import { type RawBuilder, sql } from 'kysely';
import type { Package } from '#contract/models/package.ts';
import type { BilledPackage, ClientFile } from '#contract/models/sync.ts';
import type { Scope } from '#server/app.ts';
import { found } from '#server/failure.ts';
import { BOOKS_ONLINE, lentPhone, presentClients } from '#server/features/agenda/clients/client-list.ts';
import { presentNote } from '#server/features/agenda/clients/records/visit-notes.ts';
import { packagesWhere } from '#server/features/billing/packages/package-list.ts';
import { billsWith } from '#server/features/billing/till/bills.ts';

const PAGE_CLIENTS = 500;
/** A page ends with the client whose notes take it past this many characters. */
const PAGE_NOTE_TEXT = 1_000_000;

async function withBills({ db }: Scope, professionalId: string, packages: Package[]): Promise<BilledPackage[]> {
  const ids = packages.map(({ _id }) => _id);
  const bills = new Map((await billsWith(db, professionalId, ids)).map((bill) => [bill._id, bill]));
  return packages.map((each) => ({ package: each, bill: found(bills.get(each._id)) }));
}

export async function packagesOfDeleted(scope: Scope, professionalId: string): Promise<BilledPackage[]> {
  return withBills(scope, professionalId, await packagesWhere(scope, professionalId, sql`c.deleted_at is not null`));
}

async function filesOf(scope: Scope, professionalId: string, ids: string[]): Promise<ClientFile[]> {
  const { db, now } = scope;
  const online = await db
    .selectFrom('clients as c')
    .select(['c.id', BOOKS_ONLINE.as('isPickedOnly'), lentPhone(now).as('lent')])
    .where(sql<boolean>`c.id = any(${ids})`)
    .execute();
  const notes = await db
    .selectFrom('visitNotes')
    .selectAll()
    .where(sql<boolean>`client_id = any(${ids})`)
    .orderBy('day', 'desc')
    .orderBy('id', 'desc')
    .execute();
  const sold = await packagesWhere(scope, professionalId, sql`o.client_id = any(${ids})`);
  const onlineOf = new Map(online.map((row) => [row.id, row]));
  const notesOf = Map.groupBy(notes, ({ clientId }) => clientId);
  const packagesOf = Map.groupBy(await withBills(scope, professionalId, sold), (each) => each.package.clientId);
  return (await presentClients(scope, professionalId, ids)).map((client) => {
    const { isPickedOnly, lent } = found(onlineOf.get(client._id));
    return {
      client,
      isPickedOnly,
      visitNotes: notesOf.get(client._id)?.map(presentNote) ?? [],
      packages: packagesOf.get(client._id) ?? [],
      ...(lent && { lentPhone: lent }),
    };
  });
}

/** Those that `changes` touch, or all of them. */
export async function clientPage(
  scope: Scope,
  professionalId: string,
  { changes, after = '' }: { changes?: RawBuilder<unknown>; after?: string },
): Promise<{ clients: ClientFile[]; goneClientIds: string[]; stoppedAt?: string }> {
  const all = changes
    ? sql`select distinct client_id as id from ${changes} j`
    : sql`select id from clients where professional_id = ${professionalId} and deleted_at is null`;
  const { rows } = await sql<{ id: string; noteText: number }>`
    select id, (select coalesce(sum(octet_length(text)), 0) from visit_notes where client_id = page.id) as note_text
    from (select id from (${all}) wanted where id > ${after} order by id limit ${PAGE_CLIENTS}) page
    order by id`.execute(scope.db);
  let noteText = 0;
  const fullAt = rows.findIndex(
    (row, index) => (noteText += row.noteText) > PAGE_NOTE_TEXT || index === PAGE_CLIENTS - 1,
  );
  const ids = (fullAt < 0 ? rows : rows.slice(0, fullAt + 1)).map(({ id }) => id);
  const clients = ids.length > 0 ? await filesOf(scope, professionalId, ids) : [];
  const kept = new Set(clients.map(({ client }) => client._id));
  return { clients, goneClientIds: ids.filter((id) => !kept.has(id)), stoppedAt: rows[fullAt]?.id };
}
