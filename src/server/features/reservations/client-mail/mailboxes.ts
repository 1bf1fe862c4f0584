import { fullName } from '#domain/wording.ts';
import type { Db, Row } from '#server/db/tables.ts';
import { Failure } from '#server/failure.ts';
import { hashToken, newToken } from '#server/features/accounts/tokens.ts';

// A refusal belongs to the address, so neither the switch nor a new record for the same person gets round it.

const hashOf = (professionalId: string, email: string): string => hashToken(`${professionalId} ${email}`);

export async function hasStopped(db: Db, professionalId: string, email: string): Promise<boolean> {
  const mailbox = await db
    .selectFrom('clientMailboxes')
    .select('isStopped')
    .where('professionalId', '=', professionalId)
    .where('emailHash', '=', hashOf(professionalId, email))
    .executeTakeFirst();
  return mailbox?.isStopped ?? false;
}

/** The same token in every mail, so that the oldest one's link still works. */
export function openMailbox(db: Db, professionalId: string, email: string): Promise<Row<'clientMailboxes'>> {
  return db
    .insertInto('clientMailboxes')
    .values({ professionalId, emailHash: hashOf(professionalId, email), token: newToken() })
    .onConflict((conflict) => conflict.columns(['professionalId', 'emailHash']).doUpdateSet({ professionalId }))
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function chooseMail(db: Db, token: string, isStopped: boolean): Promise<{ professionalName: string }> {
  const owner = await db
    .updateTable('clientMailboxes as m')
    .from(['professionals as p', 'users as owner'])
    .set({ isStopped })
    .where('m.token', '=', token)
    .whereRef('p.id', '=', 'm.professionalId')
    .whereRef('owner.id', '=', 'p.userId')
    .returning(['owner.firstName', 'owner.lastName'])
    .executeTakeFirst();
  if (!owner) throw new Failure('stopLinkInvalid');
  return { professionalName: fullName(owner) };
}
