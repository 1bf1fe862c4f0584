import type { GeneratedAlways } from 'kysely';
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
  /** Differences from Stripe's books that the operator has looked into. */
  acceptedDifferences: { paymentIntentId: string; kind: string; ours: number; stripe: number };
}
