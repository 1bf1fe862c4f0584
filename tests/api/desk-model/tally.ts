import { expect } from 'vitest';
import type { ChangeOutcome } from '#contract/desk/changes.ts';
import type { Reservation } from '#contract/models/reservation.ts';
import type { DeskRequest } from '#main/outbox/desk-request.ts';
import type { Professional } from '#tests/support/people.ts';
import type { World } from '#tests/support/world.ts';
import type { Computer } from './computer.ts';

/** What a change leaves on the server that can be counted. */
function traceOf({ route, body }: DeskRequest): string | undefined {
  if (route === 'POST /reservations/direct') return `booking ${String(body.additionalInfo)}`;
  if (route === 'POST /reservations/:id/payments') return `payment ${String(body.amount)}`;
  if (route === 'POST /time-off') return `time off ${String(body.note)}`;
  if (route === 'POST /clients/:id/visit-notes') return `note ${String(body.text)}`;
  return route === 'POST /clients' && String(body.name).includes('Aggiunto')
    ? `client ${String(body.name)}`
    : undefined;
}

const STATE_AFTER: Partial<Record<DeskRequest['route'], Reservation['state']>> = {
  'POST /reservations/:id/cancellation': 'cancelled',
  'POST /reservations/:id/noShow': 'noShow',
  'POST /reservations/:id/reopening': 'confirmed',
  'PUT /performed-services/:id': 'performed',
  'POST /scans': 'performed',
};

/** Each visit's state and start, by both of its ids. */
type Standings = Map<string, string>;

export const standingsOf = (visits: Pick<Reservation, '_id' | 'performedServiceId' | 'state' | 'from'>[]): Standings =>
  new Map(
    visits.flatMap(({ _id, performedServiceId, state, from }) =>
      [_id, performedServiceId].map((id) => [id, `${state} ${from}`] as const),
    ),
  );

interface Change {
  computer: Computer;
  request: DeskRequest;
  fate: 'waiting' | 'refused' | 'done' | 'givenUp';
  /** The visits as its computer showed them. Gone once the professional has seen both versions. */
  saw?: Standings;
}

/** Every change that a computer has taken on, kept apart from the computers, and what became of it. */
export class Tally {
  /** In the order in which they must arrive. */
  readonly changes = new Map<string, Change>();
  /** Noted, not thrown: a computer would take the error for a cut network. */
  readonly faults: string[] = [];
  /** What the computer at work is showing. */
  shown: Standings | undefined;
  #onServer: Standings = new Map();
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
  }

  /** Takes note of what is new in a computer's outbox, and that nothing has left it on its own. */
  look(computer: Computer) {
    const unsent = computer.workspace.outbox.unsent();
    for (const { key, change } of unsent)
      if (!this.changes.has(key))
        this.changes.set(key, { computer, request: change, fate: 'waiting', saw: this.shown });
    const lost = [...this.changes].filter(
      ([key, { fate, ...change }]) =>
        change.computer === computer && /waiting|refused/.test(fate) && !unsent.some((entry) => entry.key === key),
    );
    expect(lost, 'changes that left an outbox unsent').toEqual([]);
  }

  /** The professional has decided anew about these, so they go to the end of the line as they now are. */
  rewrite(computer: Computer, keys: string[], givenUp: string[]) {
    for (const key of givenUp) this.changes.get(key)!.fate = 'givenUp';
    for (const { key, change, refusal } of computer.workspace.outbox.unsent()) {
      if (this.changes.has(key) && !keys.includes(key)) continue;
      this.changes.delete(key);
      this.changes.set(key, { computer, request: change, fate: refusal ? 'refused' : 'waiting' });
    }
  }

  async hear(computer: Computer, key: string, request: DeskRequest, heard: ChangeOutcome) {
    const change = this.changes.get(key) ?? { computer, request, fate: 'waiting', saw: this.shown };
    this.changes.set(key, change);
    const fault = (what: string) => void this.faults.push(`${what}: ${JSON.stringify([request, heard])}`);
    if (change.fate === 'givenUp') return fault('Sent although given up');
    if (change.fate === 'done') return heard.outcome !== 'done' || heard.answer ? fault('Run twice') : undefined;
    if (heard.outcome === 'refused') return void (change.fate = 'refused');
    if (heard.outcome !== 'done') return fault('No outcome');
    change.fate = 'done';

    const { outbox } = computer.workspace;
    const held = outbox.unsent().flatMap((entry) => (entry.refusal ? outbox.dependants(entry.key) : []));
    const line = [...this.changes].filter(([, other]) => other.computer === computer);
    const earlier = line.slice(
      0,
      line.findIndex(([each]) => each === key),
    );
    if (earlier.some(([each, { fate }]) => fate === 'waiting' && !held.some((entry) => entry.key === each)))
      fault('Ahead of an earlier change');

    const { route, id = '', body } = request;
    const before = this.#onServer.get(id);
    const rows = await this.#world.app.db.selectFrom('reservations').selectAll().execute();
    this.#onServer = standingsOf(rows.map((row) => ({ ...row, _id: row.id, from: row.startsAt.toISOString() })));
    const isMove = route === 'PUT /reservations/:id/dates';
    const wanted = isMove ? String(body.from) : STATE_AFTER[route];
    if (!wanted) return;
    // A code begins with its visit's id.
    const [scanned] = /[\da-f]{24}/.exec(String(body.code)) ?? [];
    if (!this.#onServer.get(scanned ?? id)?.includes(wanted)) fault('Done with no effect');
    if (heard.answer && change.saw && change.saw.get(id) !== before) fault('Done over a change that was not seen');
  }

  /** Once every outbox is empty: the server holds each change that was not given up, once, and nothing else. */
  async expectOnServer({ api, id }: Professional, clients: { name: string; notes: string | null }[]) {
    const { db } = this.#world.app;
    const all = [...this.changes.values()];
    expect(all.filter(({ fate }) => fate !== 'done' && fate !== 'givenUp')).toEqual([]);
    const done = all.filter(({ fate }) => fate === 'done').map(({ request }) => request);

    const direct = db.selectFrom('reservations').where('professionalId', '=', id).where('origin', '=', 'direct');
    const transfers = db.selectFrom('payments').where('method', '=', 'transfer').where('isVoid', '=', false);
    const traces = [
      ...(await direct.select('additionalInfo').execute()).map(({ additionalInfo }) => `booking ${additionalInfo}`),
      ...(await transfers.select('amount').execute()).map(({ amount }) => `payment ${amount}`),
      ...(await api.call('GET /time-off')).map(({ note }) => `time off ${note}`),
      ...(await db.selectFrom('visitNotes').select('text').execute()).map(({ text }) => `note ${text}`),
      ...clients.flatMap(({ name }) => (name.includes('Aggiunto') ? `client ${name}` : [])),
    ];
    expect(traces.toSorted()).toEqual(done.flatMap((request) => traceOf(request) ?? []).toSorted());

    // Each edit adds a mark to the notes that it saw, so one that overwrote another's unseen would lose that mark.
    const notes = clients.map((client) => `${client.notes} `).join('');
    const edits = done.filter(({ route, body }) => route === 'PUT /clients/:id' && body.notes);
    const marks = edits.flatMap(({ body }) => String(body.notes).match(/#\d+/g) ?? []);
    expect(marks.filter((mark) => !new RegExp(`${mark}\\b`).test(notes))).toEqual([]);
    const doubles = clients.map(({ name }) => name).filter((name) => name.includes('Doppia'));
    expect(doubles).toEqual([...new Set(doubles)]);
  }
}
