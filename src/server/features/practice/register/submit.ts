import type { Registration } from '#domain/register/orders.ts';
import type { App } from '#server/app.ts';
import { Failure } from '#server/failure.ts';
import { transact } from '#server/transaction.ts';
import { lockCheck, settleCheck } from './follow.ts';

/** It says nothing of the same number on another account: that is for the operator's eyes. */
export function submitRegistration(app: App, professionalId: string, given: Registration): Promise<void> {
  return transact(app, async (tx) => {
    const locked = await lockCheck(tx, professionalId);
    if (!locked?.isRequired) throw new Failure('registrationNotNeeded');
    await settleCheck(locked, given);
  });
}
