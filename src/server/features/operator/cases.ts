import type { CaseFile, DisputeEvidence, QueuedCase } from '#contract/models/case.ts';
import type { CaseOutcome, Decision } from '#domain/cases.ts';
import type { Locale } from '#domain/locale.ts';
import type { App } from '#server/app.ts';
import type { Operator } from './audit.ts';
import type { Listing } from './input.ts';
import { refusal } from './refusal.ts';

export const CASE_FILTERS = ['waiting', 'open', 'closed', 'all'] as const;

const none = (id: string): Promise<never> => Promise.reject(refusal('notFound', `case ${id}`));

export const listCases = (
  _app: App,
  _filter: Listing & { status?: (typeof CASE_FILTERS)[number]; of?: string },
): Promise<QueuedCase[]> => Promise.resolve([]);

export const readCase = (_app: App, id: string, _locale: Locale): Promise<CaseFile> => none(id);

export const decideCase = (
  _app: App,
  _operator: Operator,
  id: string,
  _form: { decision: Decision; amount?: number },
): Promise<{ id: string; outcome: CaseOutcome; refunded: number }> => none(id);

export const previewDisputeAnswer = (
  _app: App,
  id: string,
  _form: { statement?: string | null },
): Promise<DisputeEvidence> => none(id);

export const answerDispute = (
  _app: App,
  _operator: Operator,
  id: string,
  _form: { statement?: string | null },
): Promise<{ id: string }> => none(id);
