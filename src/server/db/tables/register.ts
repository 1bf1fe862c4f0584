import type { Generated } from 'kysely';
import type { CheckedDetails, CheckStatus, GraceNotice } from '#domain/register/check.ts';
import type { JsonWithDefault } from './json.ts';

export interface RegisterTables {
  /** One for each professional who has ever been asked for their entry in a register. */
  registerChecks: {
    professionalId: string;
    status: Generated<CheckStatus>;
    /** What they gave, with their name, category and titles as they are now. */
    details: JsonWithDefault<CheckedDetails | null>;
    /** Of `details`, to find the same number on another account. */
    numberKey: string | null;
    /** What the operator approved. It outlives a change, so that undoing the change is enough. */
    approved: JsonWithDefault<CheckedDetails | null>;
    approvedAt: Date | null;
    /** Of the last refusal or withdrawal. */
    reason: string | null;
    submittedAt: Date | null;
    operatorToldAt: Date | null;
    /** Since when neither category nor title calls for a check. */
    exemptSince: Date | null;
    /** Where they were first asked. `graceUntil` holds there alone. */
    askedInCategoryId: string;
    graceUntil: Date | null;
    lastNotice: GraceNotice | null;
    /** When the sweep is to look at it again. */
    dueAt: Date | null;
  };
  /** Left by the upgrade, for the first start to mark as regulated. */
  categoriesToRegulate: { categoryId: string };
}
