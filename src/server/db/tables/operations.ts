import type { Generated, GeneratedAlways } from 'kysely';
import type { Json } from './json.ts';

export interface OperationTables {
  installation: { mode: 'sandbox' | 'test' | 'live' };
  /** What was changed with the `premura` command, in real time. It names people by id only. */
  auditLog: {
    position: GeneratedAlways<number>;
    at: GeneratedAlways<Date>;
    operator: string;
    command: string;
    subject: string;
    details: Json<object>;
  };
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
  /** Differences from Stripe's books that the operator has looked into. */
  acceptedDifferences: { paymentIntentId: string; kind: string; ours: number; stripe: number };
}
