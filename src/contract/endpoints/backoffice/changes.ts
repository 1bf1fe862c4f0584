import { type } from 'arktype';
import { optionalLine, requiredText } from '#contract/fields.ts';
import { TEXT_LIMIT } from '#domain/limits.ts';

/** For the audit log. A change to somebody's money or account must give one. */
export const Reason = type({ reason: requiredText(TEXT_LIMIT.notes) });
export const OptionalReason = type({ 'reason?': optionalLine(TEXT_LIMIT.notes) });

export const Made = type({ _id: 'string' });
