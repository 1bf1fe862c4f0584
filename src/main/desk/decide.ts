import type { Type } from 'arktype';
import { DESK_ROUTES, type DeskRoute } from '#contract/desk/changes.ts';
import { isScan } from '#contract/desk/seen.ts';
import type { Endpoint } from '#contract/endpoint.ts';
import { changeEndpoints } from '#contract/endpoints/changes.ts';
import { clientRecordEndpoints } from '#contract/endpoints/client-records.ts';
import { clientEndpoints } from '#contract/endpoints/clients.ts';
import { planningEndpoints } from '#contract/endpoints/planning.ts';
import { tillEndpoints } from '#contract/endpoints/till.ts';
import { visitEndpoints } from '#contract/endpoints/visits.ts';
import { Failure } from '#contract/failure.ts';
import { readerOf } from '#contract/input.ts';
import type { Shop } from './shop.ts';
import type { Verdict, Wish } from './verdict.ts';
import { amendDirect, bookDirectly, moveDirect } from './writes/bookings.ts';
import { cancelDirect, cancelSeries } from './writes/cancellations.ts';
import { addClient, changeClient } from './writes/clients.ts';
import { scanCode, validateVisit } from './writes/codes.ts';
import { Draft, NeedsServer, type Outcome } from './writes/draft.ts';
import { addNote, changeNote, deleteNote } from './writes/notes.ts';
import { markNoShow, reopenDirect, undoNoShow } from './writes/outcomes.ts';
import { correctPayment, giveBack, payPackage, payVisit, undoWaiver, waive } from './writes/payments.ts';
import { addTimeOff, removeTimeOff } from './writes/time-off.ts';

const ENDPOINTS = {
  ...planningEndpoints,
  ...changeEndpoints,
  ...visitEndpoints,
  ...tillEndpoints,
  ...clientEndpoints,
  ...clientRecordEndpoints,
};

type FormOf<Route extends DeskRoute> = (typeof ENDPOINTS)[Route] extends { body: infer Body extends Type }
  ? Body['infer']
  : undefined;

const WRITES: { [Route in DeskRoute]: (draft: Draft, id: string, form: FormOf<Route>) => Outcome } = {
  'POST /reservations/direct': (draft, _id, form) => bookDirectly(draft, form),
  'PUT /reservations/:id/dates': moveDirect,
  'PUT /reservations/:id/direct': amendDirect,
  'POST /reservations/:id/cancellation': cancelDirect,
  'POST /reservations/:id/seriesCancellation': cancelSeries,
  'POST /time-off': (draft, _id, form) => addTimeOff(draft, form),
  'DELETE /time-off/:id': removeTimeOff,
  'PUT /performed-services/:id': validateVisit,
  'POST /scans': (draft, _id, { code }) => scanCode(draft, code),
  'POST /reservations/:id/noShow': markNoShow,
  'DELETE /reservations/:id/noShow': undoNoShow,
  'POST /reservations/:id/reopening': reopenDirect,
  'POST /reservations/:id/payments': payVisit,
  'POST /packages/:id/payments': payPackage,
  'POST /bills/:id/refunds': giveBack,
  'POST /bills/:id/waiver': waive,
  'DELETE /bills/:id/waiver': undoWaiver,
  'PUT /till-payments/:id': correctPayment,
  'DELETE /till-payments/:id': correctPayment,
  'POST /clients': (draft, _id, form) => addClient(draft, form),
  'PUT /clients/:id': changeClient,
  'POST /clients/:id/visit-notes': addNote,
  'PUT /visit-notes/:id': changeNote,
  'DELETE /visit-notes/:id': deleteNote,
};

const READERS = new Map(DESK_ROUTES.map((route) => [route, readerOf((ENDPOINTS[route] as Endpoint).body)]));

/** What the server would make of a change at the time when it was made, as far as this shop can tell. */
export function decide(shop: Shop, wish: Wish): Verdict {
  const { route, id = '' } = wish;
  if (shop.isAgendaOnly && !isScan(wish)) return { verdict: 'needsServer' };
  // Each is checked against its route's form above. Here it is only called.
  const write = WRITES[route] as (draft: Draft, id: string, form: unknown) => Outcome;
  try {
    const draft = new Draft(shop, wish);
    const { subject = {}, answer } = write(draft, id, READERS.get(route)?.(wish.body));
    const { body, footprint } = draft;
    return { verdict: 'accepted', ...(answer && { answer }), body, subject, edits: draft.edits(), footprint };
  } catch (error) {
    if (error instanceof NeedsServer) return { verdict: 'needsServer' };
    if (error instanceof Failure) return { verdict: 'refused', code: error.code, problems: error.problems };
    throw error;
  }
}
