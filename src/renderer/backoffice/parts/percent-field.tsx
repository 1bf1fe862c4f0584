import type { ReactNode } from 'react';
import { MAX_COMMISSION_PERCENT } from '#domain/limits.ts';
import { isProblem, type Problem } from '#domain/problems.ts';
import { readWholeNumber } from '#domain/readers.ts';
import { TextField } from '#renderer/ui/form/text-field.tsx';
import type { FieldBinding } from '#renderer/ui/form/use-form.ts';

/** "10", "10 %" and "10,0" are all ten. */
export function readPercent(typed: string, min: number): { percent: number; fault?: Problem } {
  const reading = readWholeNumber(typed.replace(/([.,]0{1,2})?\s*%?\s*$/, ''), { min, max: MAX_COMMISSION_PERCENT });
  return isProblem(reading) ? { percent: 0, fault: reading } : { percent: reading.value };
}

export function PercentField(field: FieldBinding<string> & { label: string; hint?: string }): ReactNode {
  return <TextField {...field} inputMode="numeric" autoComplete="off" contentAfter="%" />;
}

/** A price to say a percentage in euros with. */
export const SAMPLE_PRICE = 6000;
