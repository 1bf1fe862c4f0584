import { i18n } from '@lingui/core';
import type { ChangeRefusal } from '#contract/desk/changes.ts';
import { isScan } from '#contract/desk/seen.ts';
import { ERRORS } from '#contract/errors.ts';
import { msg } from '#domain/message.ts';
import { describeProblem } from '#domain/problems.ts';
import type { Verdict } from '#main/desk/verdict.ts';
import type { DeskRequest } from './desk-request.ts';

// What main answers to a write by itself, in the server's forms.

const reply = (status: number, body?: object): Response =>
  body ? Response.json(body, { status }) : new Response(null, { status });

export const refusedWith = ({ status, ...body }: ChangeRefusal): Response => reply(status, body);

export function refusedHere({ code, problems }: Extract<Verdict, { verdict: 'refused' }>): Response {
  const [status, message] = ERRORS[code];
  const fields = Object.entries(problems).map(([path, problem]) => [path, describeProblem(problem, i18n)] as const);
  return reply(status, {
    code,
    message: i18n._(message),
    ...(fields.length > 0 && { fields: Object.fromEntries(fields) }),
  });
}

export const done = (answer?: object): Response => reply(answer ? 200 : 204, answer);

/** Saved on this computer. A scan also says how far its code could be checked. */
export function kept(request: DeskRequest, answer?: object): Response {
  if (!isScan(request)) return reply(202, answer);
  return reply(202, {
    ...answer,
    verdict: !answer ? 'unchecked' : wasValidated(answer) ? 'alreadyValidated' : 'verified',
  });
}

export const wasValidated = (answer?: object): boolean =>
  answer !== undefined && 'alreadyValidated' in answer && answer.alreadyValidated === true;

export const stillWaiting = (): Response =>
  reply(409, {
    code: 'stillWaiting',
    message: i18n._(msg('Prima deve arrivare al server una modifica che è ancora in attesa. Riprova tra poco')),
  });

export function notSaved(error: unknown): Response {
  const isFull = error instanceof Error && 'code' in error && ['SQLITE_FULL', 'ENOSPC'].includes(String(error.code));
  const message = isFull
    ? msg('Non è stato salvato nulla: il disco di questo computer è pieno. Libera spazio e riprova')
    : msg('Non è stato salvato nulla: Premura non riesce a scrivere sul disco. Controlla che ci sia spazio e riprova');
  return reply(507, { code: 'notSaved', message: i18n._(message) });
}
