import type { Subject } from '#contract/desk/seen.ts';
import type { Period } from '#contract/models/reservation.ts';
import type { ClientFile, SyncedReservation } from '#contract/models/sync.ts';
import type { TillLine } from '#contract/models/till.ts';
import type { NewId } from '#domain/desk-ids.ts';
import type { Edits, Shop } from '#main/desk/shop.ts';
import type { Footprint, Wish } from '#main/desk/verdict.ts';

export class NeedsServer extends Error {}

/** What the copy lacks may well exist: it is older, or newer, than what the copy holds. */
export function held<Value>(value: Value | undefined): Value {
  if (value === undefined) throw new NeedsServer();
  return value;
}

/** A change whose answer was lost may come with a sync while it still waits, and must not show twice. */
export function requireNew(existing: object | undefined): void {
  if (existing) throw new NeedsServer();
}

export interface Outcome {
  subject?: Subject;
  answer?: object;
}

/** One change while it is worked out: the records that it has written so far, over a shop that it leaves alone. */
export class Draft {
  readonly shop: Shop;
  /** When the change was made. */
  readonly now: number;
  readonly newId: NewId;
  /** As it will be sent. */
  body: Wish['body'];
  readonly visits: Map<string, SyncedReservation> = new Map();
  readonly clients: Map<string, ClientFile> = new Map();
  readonly timeOff: Period[] = [];
  readonly goneTimeOffIds: string[] = [];
  readonly tillLines: TillLine[] = [];
  readonly footprint: Footprint = { creates: [], changes: [], uses: [], frees: [], takes: [] };

  constructor(shop: Shop, { madeAt, newId, body }: Wish) {
    this.shop = shop;
    this.now = madeAt;
    this.newId = newId;
    this.body = body;
  }

  visit(id: string): SyncedReservation {
    return held(this.visits.get(id) ?? this.shop.visits.get(id));
  }

  /** A deleted client has visits, and no file. */
  file(id: string | null): ClientFile | undefined {
    return id === null ? undefined : (this.clients.get(id) ?? this.shop.clients.get(id));
  }

  /** In no order. */
  visitsOf(clientId: string): SyncedReservation[] {
    const theirs = ({ reservation }: SyncedReservation): boolean => reservation.clientId === clientId;
    const untouched = this.shop.visits
      .values()
      .filter((each) => theirs(each) && !this.visits.has(each.reservation._id));
    return [...untouched, ...this.visits.values().filter(theirs)];
  }

  putFile(file: ClientFile): void {
    this.clients.set(file.client._id, file);
  }

  /** Each id is listed once, under the strongest tie. */
  ties(tie: 'creates' | 'changes' | 'uses', id: string): void {
    const { footprint } = this;
    if (footprint.creates.includes(id) || footprint.changes.includes(id)) return;
    footprint.uses = footprint.uses.filter((other) => other !== id);
    footprint[tie].push(id);
  }

  edits(): Edits {
    const { timeOff, goneTimeOffIds, tillLines } = this;
    const [visits, clients] = [[...this.visits.values()], [...this.clients.values()]];
    const all = { visits, clients, timeOff, goneTimeOffIds, tillLines } satisfies Edits;
    return Object.fromEntries(Object.entries(all).filter(([, records]) => records.length > 0));
  }
}
