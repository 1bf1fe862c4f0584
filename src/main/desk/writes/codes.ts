import { hash } from 'node:crypto';
import type { Validation } from '#contract/endpoints/visits.ts';
import { Failure, invalid } from '#contract/failure.ts';
import { validatedVisitOf } from '#contract/models/reservation.ts';
import type { SyncedReservation } from '#contract/models/sync.ts';
import { readVisitCode, textOfCode, type VisitCode } from '#domain/visit-code.ts';
import { isoOf } from '#domain/time.ts';
import { type Draft, held, NeedsServer, type Outcome } from './draft.ts';
import { markDone } from './outcomes.ts';
import { changeVisit } from './tallies.ts';
import { allow, apply } from './visit-record.ts';

const visitOf = ({ shop }: Draft, performedServiceId: string): SyncedReservation | undefined =>
  shop.visits.values().find(({ reservation }) => reservation.performedServiceId === performedServiceId);

function readCode(draft: Draft, text: string): VisitCode {
  const code = readVisitCode(text);
  if (!code) throw new Failure('codeUnreadable');
  draft.body = { ...draft.body, code: textOfCode(code) };
  return code;
}

function validate(draft: Draft, id: string, work: (isRepeat: boolean) => void): Outcome {
  const alreadyValidated = draft.visit(id).reservation.state === 'performed';
  const { subject, answer } = changeVisit(draft, id, () => work(alreadyValidated));
  return { subject, answer: validatedVisitOf(answer, alreadyValidated) };
}

function validateByCode(
  draft: Draft,
  code: VisitCode,
  visit: SyncedReservation | undefined,
  form: Validation,
): Outcome {
  // It may have been booked since the last sync.
  if (!visit) return {};
  const { _id: id, state, paysAtShop } = visit.reservation;
  if (code.kind === 'qr' && hash('sha256', code.secret) !== visit.secretHash) throw new Failure('codeWrong');
  // The copy holds nothing of a short code, and a hold may have been paid by now.
  if (code.kind === 'short' || state === 'held') {
    draft.ties('changes', id);
    return {};
  }

  const outcome = validate(draft, id, (isRepeat) => {
    // A code proves the visit, and says nothing of its money.
    if (visit.bill) markDone(draft, id, isRepeat ? form : { paidWith: 'later', ...form });
    // An earlier version's copy has no bills.
    else if (!isRepeat)
      apply(draft, id, paysAtShop ? 'markDone' : 'validate', { performedService: { timestamp: isoOf(draft.now) } });
  });
  // A code that is read again ties nothing.
  draft.footprint.uses = [];
  return outcome;
}

export function scanCode(draft: Draft, text: string): Outcome {
  const code = readCode(draft, text);
  const visit = code.kind === 'qr' ? visitOf(draft, code.performedServiceId) : undefined;
  return { ...validateByCode(draft, code, visit, {}), subject: {} };
}

export function validateVisit(draft: Draft, performedServiceId: string, form: Validation): Outcome {
  const visit = visitOf(draft, performedServiceId);
  if (form.code && visit?.reservation.origin !== 'direct') {
    const code = readCode(draft, form.code);
    if (code.kind === 'qr' && code.performedServiceId !== performedServiceId) throw new Failure('codeWrong');
    return validateByCode(draft, code, visit, form);
  }

  if (draft.shop.isAgendaOnly) throw new NeedsServer();
  const { reservation, bill } = held(visit);
  return validate(draft, reservation._id, (isRepeat) => {
    if (bill) return markDone(draft, reservation._id, form);
    if (!isRepeat) allow(draft, reservation._id, 'validate');
    throw invalid({ code: { problem: 'required' } });
  });
}
