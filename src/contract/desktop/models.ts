import { type Type, type } from 'arktype';
import { Login } from '#contract/models/account.ts';

export interface Call {
  input?: Type;
  output?: Type;
}

export const RefusedScan = type({
  id: 'string',
  scannedAt: 'number',
  /** Null when the cache does not know whose code it was. */
  reservationId: 'string | null',
  reason: 'string',
});
export type RefusedScan = typeof RefusedScan.infer;

export const DesktopStatus = type({
  /** Null until the first run has asked for it. */
  server: 'string | null',
  user: Login.get('user').or('null'),
  /** How the last login of this run ended, and how many unsent scans it had then. */
  ended: type({ reason: '"left" | "expired" | "revoked"', scans: 'number' }).or('null'),
  connection: '"connecting" | "online" | "offline"',
  /** On the server's clock. */
  syncedAt: 'number | null',
  waitingScans: 'number',
  refusedScans: RefusedScan.array(),
  /** When the reports in the cache were made, on the server's clock. */
  reportsAt: 'number | null',
  outbox: {
    /** Changes not yet on the server, apart from the conflicts. */
    waiting: 'number',
    conflicts: 'number',
    /** The reservations, clients, notes, packages, payments and time off that show a waiting change. */
    waitingIds: 'string[]',
  },
});
export type DesktopStatus = typeof DesktopStatus.infer;

const ScannedVisit = type({
  _id: 'string',
  from: 'string',
  buyer: { firstName: 'string', lastName: 'string' },
  'paysAtShop?': 'boolean',
});

/** What can be said of a code with no server to ask. `verified` and `unchecked` codes are now in the queue. */
export const OfflineScan = type({ verdict: '"verified" | "alreadyValidated"', visit: ScannedVisit })
  .or({ verdict: '"unchecked"' })
  .or({ verdict: '"refused"', status: 'number', code: 'string', message: 'string' });
export type OfflineScan = typeof OfflineScan.infer;
