import type { ValidatedVisit } from '#contract/models/reservation.ts';
import { api } from '#renderer/api/api.ts';

/** What the desktop app made of a code with no server to ask. It sends the code later, unless it had been used. */
export type KeptScan = { verdict: 'verified' | 'alreadyValidated'; visit: ValidatedVisit } | { verdict: 'unchecked' };

/** Main adds the verdict when it answers in the server's place. */
type Answer = (ValidatedVisit & { verdict?: 'verified' | 'alreadyValidated' }) | { verdict: 'unchecked' };

function ask(code: string, performedServiceId?: string): Promise<Answer> {
  return performedServiceId
    ? api.call('PUT /performed-services/:id', {
        params: { id: performedServiceId },
        body: { performedStatus: 'performed', code },
      })
    : api.call('POST /scans', { body: { code } });
}

/** Validates whichever visit the code belongs to or, given a performed service, that one alone. */
export async function sendCode(code: string, performedServiceId?: string): Promise<ValidatedVisit | KeptScan> {
  const answer = await ask(code, performedServiceId);
  if (answer.verdict === 'unchecked') return answer;
  const { verdict, ...visit } = answer;
  // Money is taken with no network too, so that visit goes on as it does online.
  return verdict && !visit.isToCollect ? { verdict, visit } : visit;
}
