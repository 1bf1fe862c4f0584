import type { Reading } from './problems.ts';

/** Of a mailed code, and of an authenticator app's. */
export const CODE_DIGITS = 6;

/** A mailed, app or recovery code, however it was spaced, dashed or cased. */
export function readCode(typed: string): Reading<string> {
  const value = typed.replaceAll(/[\s\p{Pd}\p{Cf}.]/gu, '').toUpperCase();
  if (value === '') return { problem: 'required' };
  return /^[A-Z\d]{1,32}$/.test(value) ? { value } : { problem: 'codeWrong' };
}
