import { describe, expect, it } from 'vitest';
import type { DeskRoute } from '#contract/desk/changes.ts';
import { NO_FOOTPRINT } from '#main/outbox/dependencies.ts';
import type { Entry } from '#main/outbox/entry.ts';
import { clientKeptFrom, lostWith } from './dependants.ts';

/** Ids say what they are of. The edits hold only what these rules read. */
function entry(key: string, route: DeskRoute, about: { id?: string; clientId?: string }, ...creates: string[]): Entry {
  const made = (kind: string) => creates.filter((id) => id.startsWith(kind));
  const edits = {
    visits: made('visit').map((_id) => ({ reservation: { _id, performedServiceId: `service of ${_id}`, from: '' } })),
    clients: made('client').map((_id) => ({ client: { _id, name: 'Anna Rossi', phoneNumber: null } })),
  } as Entry['edits'];
  const change = { route, id: about.id, body: { clientId: about.clientId }, madeAt: 0, seen: {} };
  return { key, change, after: [], footprint: { ...NO_FOOTPRINT, creates }, edits };
}

const booking = entry('booking', 'POST /reservations/direct', {}, 'client', 'visit');
const newClient = entry('new client', 'POST /clients', {}, 'client');
const move = entry('move', 'PUT /reservations/:id/dates', { id: 'visit' });
const done = entry('done', 'PUT /performed-services/:id', { id: 'service of visit' }, 'payment');
const correction = entry('correction', 'PUT /till-payments/:id', { id: 'payment' });
const note = entry('note', 'POST /clients/:id/visit-notes', { id: 'client' }, 'note');
const second = entry('second', 'POST /reservations/direct', { clientId: 'client' }, 'visit 2');
const secondPaid = entry('second paid', 'POST /reservations/:id/payments', { id: 'visit 2' }, 'payment 2');

describe('giving a change up', () => {
  // prettier-ignore
  it.each<[string, Entry, dependants: Entry[], lost: Entry[], keepsClient: boolean]>([
    ['a booking takes along what was done to it', booking, [move, done, correction], [move, done, correction], false],
    ['its client stays for a note', booking, [done, note], [done], true],
    ['its client stays for another booking', booking, [second, secondPaid], [], true],
    ['a client takes along all that is theirs', newClient, [note, second, secondPaid], [note, second, secondPaid], false],
    ['a move takes nothing along', move, [done, correction, second], [], false],
    ['a payment takes along its correction', done, [correction, move], [correction], false],
  ])('%s', (_name, givenUp, dependants, lost, keepsClient) => {
    expect(lostWith(givenUp, dependants)).toEqual(lost);
    const kept = clientKeptFrom(givenUp, dependants.filter((each) => !lost.includes(each)));
    expect(kept && [kept.key, kept.change.route]).toEqual(keepsClient ? [givenUp.key, 'POST /clients'] : undefined);
  });
});
