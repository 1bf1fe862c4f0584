import { isDeepStrictEqual } from 'node:util';
import type { DeskChange } from '#contract/desk/changes.ts';
import { isAlreadySo } from '#contract/desk/seen.ts';
import type { NewClient } from '#contract/endpoints/clients.ts';
import type { Client } from '#contract/models/client.ts';
import type { ProfessionalActor } from '#server/app.ts';
import type { Failure } from '#server/failure.ts';
import { readClient } from '#server/features/agenda/clients/client-list.ts';
import { changeClient, detailsIn, sameClients } from '#server/features/agenda/clients/clients.ts';
import type { Tx } from '#server/transaction.ts';
import type { Renamed } from './receipts.ts';
import { subjectOf } from './subject.ts';

/** Both computers added one person. If the two cards disagree in nothing, they are one, with the details of both. */
async function completeSameClient(tx: Tx, professionalId: string, form: NewClient): Promise<Renamed | undefined> {
  const [same, another] = await sameClients(tx, professionalId, form);
  // A record that online bookings made may be a stranger's.
  if (!same || another || (same.booksOnline && !same.isJoined)) return undefined;
  const kept = await readClient(tx, professionalId, same._id);
  const { name: _name, ...details } = form;
  const typed = Object.entries({ ...details, ...detailsIn(form, tx.now) }).filter(([, value]) => value);
  const contradicts = ([field, value]: [string, unknown]): boolean =>
    Boolean(kept[field as keyof Client]) && !isDeepStrictEqual(kept[field as keyof Client], value);
  if (typed.some(contradicts)) return undefined;
  await changeClient(tx, professionalId, same._id, Object.fromEntries(typed));
  return { [tx.newId('client')]: same._id };
}

/** For a change that was refused only because somebody else has done the same: what it is now known by. */
export async function doneElsewhere(
  tx: Tx,
  actor: ProfessionalActor,
  { change, form, predatesRestore }: { change: DeskChange; form: unknown; predatesRestore: boolean },
  { code }: Failure,
): Promise<Renamed | undefined> {
  const { route } = change;
  // Only `POST /clients` is refused so, and the form has passed its check.
  if (code === 'clientExists') return completeSameClient(tx, actor.professionalId, form as NewClient);
  // What it undid may only be missing, until another computer sends it again. Nothing undoes a cancellation.
  if (predatesRestore && route !== 'POST /reservations/:id/cancellation') return undefined;
  if (code === 'notFound')
    return route === 'DELETE /time-off/:id' || route === 'DELETE /visit-notes/:id' ? {} : undefined;
  return code === 'changedMeanwhile' && isAlreadySo(await subjectOf(tx, actor, change), change) ? {} : undefined;
}
