import type { Generated, GeneratedAlways } from 'kysely';
import type { EntryKind } from '#domain/ledger.ts';
import type { Month } from '#domain/time.ts';
import type { Json } from './json.ts';

export interface OperationTables {
  installation: {
    mode: 'sandbox' | 'test' | 'live';
    /** The own-client percentage. Null after an upgrade, until the operator sets it. */
    ownCommission: Generated<number | null>;
    /** Every professional's link key comes from it, through the SQL function `link_key`. */
    linkSecret: Generated<string>;
  };
  /** What was changed in the backoffice or with the `premura` command, in real time. It names people by id only. */
  auditLog: {
    position: GeneratedAlways<number>;
    at: GeneratedAlways<Date>;
    operator: string;
    command: string;
    subject: string;
    details: Json<object>;
  };
  /** The ledger's sums, in any number of rows for one month and kind. A trigger adds them, and a sweep folds them. */
  ledgerTotals: { month: Month; kind: EntryKind; amount: number };
  /** Writes that came with an `Idempotency-Key`, in real time. */
  keyedWrites: {
    id: string;
    fingerprint: string;
    credential: string | null;
    attempt: string;
    runningUntil: Date;
    hasWritten: Generated<boolean>;
    sealedAnswer: string | null;
    createdAt: Generated<Date>;
  };
  /** The changes that a desktop has got through, in real time. */
  deskReceipts: {
    professionalId: string;
    key: string;
    renamed: Json<Record<string, string>>;
    createdAt: Generated<Date>;
  };
  /** What desktops have to copy again. Only triggers write it, and no backup holds it. */
  shopJournal: {
    professionalId: string;
    clientId: string | null;
    reservationId: string | null;
    /** Every visit of the client may show the change. */
    reachesVisits: boolean;
    reachesTill: boolean;
    xid: string;
    createdAt: Date;
  };
  /** One row: how far the round of connected accounts has got, in real time. */
  accountSweep: { afterAccountId: string; roundStartedAt: Date; nextAt: Date };
  /** Differences from Stripe's books that the operator has looked into. */
  acceptedDifferences: { paymentIntentId: string; kind: string; ours: number; stripe: number };
}
