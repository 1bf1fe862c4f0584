import type { ReactNode } from 'react';
import { readEuros } from '#domain/money.ts';
import { isProblem } from '#domain/problems.ts';
import { formatNumber } from '#renderer/ui/format.ts';
import { TextField } from './text-field.tsx';
import type { FieldBinding } from './use-form.ts';

/** "45,00" */
export const typedAmount = (cents: number): string => formatNumber(cents / 100, 2, 2);

/** Euros as typed. On leaving it, what can be read is written out with two decimals; anything else stays as it is. */
export function CurrencyField({
  onBlur,
  ...field
}: FieldBinding<string> & { label: string; hint?: string }): ReactNode {
  function complete(): void {
    const reading = readEuros(field.value);
    if (!isProblem(reading)) field.onChange(typedAmount(reading.value));
    onBlur();
  }
  return <TextField {...field} inputMode="decimal" autoComplete="off" contentAfter="€" onBlur={complete} />;
}
