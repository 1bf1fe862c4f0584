import { i18n } from '@lingui/core';
import { type ErrorCode, ERRORS } from '#contract/errors.ts';

/** Why the server would say no, in its own words. */
export const refusalText = (refusal: ErrorCode): string => i18n._(ERRORS[refusal][1]);
