import type { DisputeEvidence } from '#contract/models/case.ts';
import { dayOf, TIME_ZONE } from '#domain/time.ts';
import { formatTime } from '#domain/wording.ts';
import type { Scope } from '#server/app.ts';
import { found } from '#server/failure.ts';
import { I18N } from '#server/i18n.ts';
import { visitOf } from './present.ts';
import type { CaseRow } from './rows.ts';
import { timelineOfVisit } from './timeline.ts';

const stamp = (instant: number): string => `${dayOf(instant)} ${formatTime(instant, I18N['en-US'])}`;

/**
 * What the bank reads, in English. What the two sides wrote may tell of somebody's health, so only the operator's own
 * statement goes with our records.
 */
export async function evidenceOf(scope: Scope, row: CaseRow, statement: string | null): Promise<DisputeEvidence> {
  const visit = found(await visitOf(scope, row));
  const start = visit.startsAt.getTime();
  const customer = scope.db.selectFrom('users').select('email').where('id', '=', row.customerId);
  const lines = await timelineOfVisit(scope.db, visit, 'en-US');
  const what = `An appointment in person with a professional on ${stamp(start)}, booked and paid for online by the customer from their own account. Booking ${visit.id}.`;
  return {
    customerName: row.customerIsDeleted ? '' : row.customerName,
    customerEmail: row.customerIsDeleted ? '' : (await customer.executeTakeFirstOrThrow()).email,
    serviceDate: dayOf(start),
    description: statement ? `${what}\n\n${statement}` : what,
    timeline: [
      `From our records (${TIME_ZONE} time):`,
      ...lines.map(({ at, text }) => `${stamp(Date.parse(at))} ${text}`),
    ].join('\n'),
  };
}
