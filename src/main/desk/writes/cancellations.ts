import type { Cancellation } from '#contract/endpoints/changes.ts';
import { Failure } from '#contract/failure.ts';
import type { Reservation } from '#contract/models/reservation.ts';
import { cancellingUsesSession } from '#domain/packages.ts';
import { intervalOf } from '#domain/planning.ts';
import { dayOf } from '#domain/time.ts';
import { laterInSeries } from '#main/desk/visits.ts';
import { requireDirect } from './bookings.ts';
import { type Draft, NeedsServer, type Outcome } from './draft.ts';
import { changeVisit } from './tallies.ts';
import { keepClosed } from './time-off.ts';
import { apply } from './visit-record.ts';

function cancel(draft: Draft, visit: Reservation, form: Cancellation): void {
  const { expectedRefund = 0, blockTime, usesSession, ...words } = form;
  const { package: session } = visit;
  const returnsSession = session && !cancellingUsesSession('cancelAsProfessional', visit, draft.now, usesSession);
  apply(draft, visit._id, 'cancelAsProfessional', {
    // A deleted client's visit shows no words.
    ...(draft.file(visit.clientId) && words),
    ...(returnsSession && { package: { ...session, number: null } }),
    performedService: { cancellationBy: 'professional' },
  });
  if (expectedRefund > 0) throw new Failure('refundChanged');
  if (blockTime) keepClosed(draft, intervalOf(visit));
}

export function cancelDirect(draft: Draft, id: string, form: Cancellation): Outcome {
  return changeVisit(draft, id, (visit) => {
    requireDirect(visit);
    cancel(draft, visit, form);
  });
}

export function cancelSeries(draft: Draft, id: string, form: Cancellation): Outcome {
  const later = laterInSeries(draft.shop, draft.visit(id).reservation);
  const { subject, answer } = changeVisit(draft, id, (first) => {
    if (!first.seriesId) throw new Failure('notAllowed');
    // The copy holds it for its open bill, and may lack the next ones.
    if (dayOf(Date.parse(first.from)) < draft.shop.firstDay) throw new NeedsServer();
    cancel(draft, first, form);
    for (const visit of later) cancel(draft, visit, {});
  });
  return { subject: { ...subject, coveredIds: later.map(({ _id }) => _id) }, answer };
}
