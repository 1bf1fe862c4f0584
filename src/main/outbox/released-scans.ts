import { hash } from 'node:crypto';
import { newChangeKey } from '#domain/desk-ids.ts';
import type { LocalState, ReleasedScan } from '#main/account/local-state.ts';
import { NO_FOOTPRINT } from './dependencies.ts';
import type { Entry } from './entry.ts';
import type { Outbox } from './outbox.ts';

function entryOf({ id, scannedAt, reservationId }: ReleasedScan, code?: string, performedServiceId?: string): Entry {
  const madeAt = Math.round(scannedAt);
  const request: Pick<Entry['change'], 'route' | 'id' | 'body'> = performedServiceId
    ? { route: 'PUT /performed-services/:id', id: performedServiceId, body: { performedStatus: 'performed', code } }
    : { route: 'POST /scans', body: { code } };
  return {
    key: newChangeKey(madeAt, hash('sha256', id)),
    change: { ...request, madeAt, seen: {} },
    after: [],
    footprint: { ...NO_FOOTPRINT, changes: reservationId ? [reservationId] : [] },
    edits: {},
  };
}

/** Moves the scans that 0.1.0 kept in its own file. A scan's key comes from its id, so a second try adds nothing. */
export function carryOverScans(localState: LocalState, outbox: Outbox): void {
  const { waiting, refused } = localState.read();
  if (waiting.length + refused.length === 0) return;
  const entries = [
    ...refused.map((scan) => ({
      ...entryOf(scan),
      refusal: { status: 409, code: 'scanRefused', message: scan.reason },
    })),
    ...waiting.map((scan) => entryOf(scan, scan.code, scan.performedServiceId)),
  ];
  outbox.add(...entries.filter(({ key }) => !outbox.get(key)));
  localState.update({ waiting: [], refused: [] });
}
