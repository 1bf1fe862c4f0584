import type { AgendaEntry, Reservation } from '#contract/models/reservation.ts';
import { readWhole } from '#contract/whole-list.ts';
import type { CaseBrief } from '#domain/cases.ts';
import { choreDays, listChores } from '#domain/chores.ts';
import { boundsOf, dayOf } from '#domain/time.ts';
import type { Workspace } from '#main/account/workspace.ts';
import type { Shop } from '#main/desk/shop.ts';
import type { Desktop } from '#main/parts.ts';

const REQUEST_MS = 20_000;

/** What the agenda's list has and the copy has not, as the server last told it. */
interface Heard {
  cases: CaseBrief[];
  clashes: AgendaEntry[];
}

const NOTHING: Heard = { cases: [], clashes: [] };

function countIn(shop: Shop, heard: Heard, now: number): number {
  const visits = [...shop.visits.values()].map(({ reservation }) => reservation);
  const around = boundsOf(choreDays(dayOf(now)));
  const isAround = ({ from }: Reservation): boolean => Date.parse(from) >= around.from && Date.parse(from) < around.to;
  const isComing = ({ state, from }: Reservation): boolean => state === 'confirmed' && Date.parse(from) > now;
  // Moving or cancelling the visit ends its clash, also before the server knows.
  function stillClashes({ _id, from }: AgendaEntry): boolean {
    const visit = shop.visits.get(_id)?.reservation;
    return visit?.from === from && visit.state === 'confirmed' && Date.parse(visit.to) > now;
  }
  const sources = {
    entries: visits.filter(isAround),
    cases: heard.cases,
    atOldAddress: visits.filter((visit) => visit.hasOldAddress && isComing(visit)),
    clashes: heard.clashes.filter(stillClashes),
  };
  return listChores<AgendaEntry, CaseBrief>(sources, now).length;
}

/** Tells how many things wait for the professional, after each change and each sync: "Da fare" and "Da risolvere". */
export function followChoreCount({ session, log }: Desktop, onCount: (count: number) => void): void {
  // By workspace, so that nothing of one login counts for the next.
  const heard = new WeakMap<Workspace, Heard>();
  let asking: Promise<void> = Promise.resolve();
  let isDue = false;

  function count(): void {
    const workspace = session.workspace();
    const shop = workspace?.shop();
    const chores = workspace && shop ? countIn(shop, heard.get(workspace) ?? NOTHING, workspace.now()) : 0;
    onCount(workspace ? chores + session.status().outbox.conflicts : 0);
  }

  async function ask(): Promise<void> {
    isDue = false;
    const workspace = session.workspace();
    if (!workspace) return;
    const signal = AbortSignal.timeout(REQUEST_MS);
    const [cases, clashes] = await Promise.all([
      readWhole(session.api, 'GET /cases', { query: { status: 'open' }, signal }),
      session.api.call('GET /clashes', { signal }),
    ]);
    heard.set(workspace, { cases, clashes });
    count();
  }

  // Later, so that a save is not kept waiting.
  session.events.on('change', () => setImmediate(count));
  // Only on a cue, so that an idle sync stays one request.
  session.events.on('cue', (cue) => {
    if (isDue || !['ready', 'reservations', 'notifications'].includes(cue)) return;
    isDue = true;
    asking = asking.then(ask).catch((error: unknown) => {
      // Each offline save is a cue too, and would fill the log that support staff read.
      if (session.status().connection !== 'offline') log.error('chores', error);
    });
  });
  count();
}
