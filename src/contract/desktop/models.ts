import { type Type, type } from 'arktype';
import { Login } from '#contract/models/account.ts';

export interface Call {
  input?: Type;
  output?: Type;
}

/**
 * Why some work cannot go out. `locked`: the keyring withholds its key. `damaged`, `later`: a file was set aside, as
 * damaged or as a later version's. `unwritable`: the outbox cannot be opened. `oldServer`: it cannot take changes.
 */
const OutboxTrouble = type('"locked" | "damaged" | "later" | "unwritable" | "oldServer"');
export type OutboxTrouble = typeof OutboxTrouble.infer;

/** Changes that wait for their account's next login. */
const KeptWork = type({
  account: 'string',
  /** Null while the keyring withholds it. */
  email: 'string | null',
  /** The address that it was made for, if that is not today's. */
  otherServer: 'string | null',
  canReaddress: 'boolean',
  /** 0 if they are in a file that cannot be read. */
  unsent: 'number',
});
export type KeptWork = typeof KeptWork.infer;

export const DesktopStatus = type({
  /** Null until the first run has asked for it. */
  server: 'string | null',
  user: Login.get('user').or('null'),
  /** How the last login of this run ended. */
  ended: type({ reason: '"left" | "expired" | "revoked"' }).or('null'),
  /** The login is being read or stored, which may take the keyring's password. */
  waitsForKeyring: 'boolean',
  /** Empty while somebody is logged in. */
  keptWork: KeptWork.array(),
  connection: '"connecting" | "online" | "offline"',
  /** On the server's clock. */
  syncedAt: 'number | null',
  /** Null before the first sync. */
  copy: type({ firstDay: 'string', keepsNotes: 'boolean' }).or('null'),
  /** When the reports in the cache were made, on the server's clock. */
  reportsAt: 'number | null',
  outbox: {
    /** Changes not yet on the server, apart from the conflicts. */
    waiting: 'number',
    /** Those of `waiting` that are behind a conflict, and will not go by themselves. */
    held: 'number',
    conflicts: 'number',
    /** The reservations, clients, notes, packages, payments and time off that show a waiting change. */
    waitingIds: 'string[]',
    trouble: OutboxTrouble.or('null'),
  },
});
export type DesktopStatus = typeof DesktopStatus.infer;
