import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Problem } from '#domain/problems.ts';
import { readTaxData } from '#domain/tax-codes.ts';
import { type Captions, yesOrNo } from '#renderer/ui/form/captions.ts';
import { SwitchField } from '#renderer/ui/form/switch-field.tsx';
import { TextField } from '#renderer/ui/form/text-field.tsx';
import type { FormState } from '#renderer/ui/form/use-form.ts';

export interface TaxValues {
  hasVatNumber: boolean;
  vatNumber: string;
  pec: string;
  SDI: string;
  fiscalCode: string;
}

export function checkTaxData(values: TaxValues): Partial<Record<keyof TaxValues, Problem>> {
  const reading = readTaxData(values);
  return 'problems' in reading ? reading.problems : {};
}

export const taxCaptions = (): Captions<TaxValues> => ({
  hasVatNumber: yesOrNo(t`Ho la partita IVA`),
  vatNumber: t`Partita IVA`,
  pec: t`PEC`,
  SDI: t`Codice SDI`,
  fiscalCode: t`Codice fiscale`,
});

const CODE = { autoCapitalize: 'characters', autoComplete: 'off', spellCheck: false };

export function TaxFields({ values, field }: Pick<FormState<TaxValues>, 'values' | 'field'>): ReactNode {
  return (
    <>
      <SwitchField {...field('hasVatNumber')} label={t`Ho la partita IVA`} />
      {values.hasVatNumber ? (
        <>
          <TextField {...field('vatNumber')} {...CODE} label={t`Partita IVA`} />
          <TextField {...field('pec')} label={t`PEC`} type="email" autoComplete="off" />
          <TextField {...field('SDI')} {...CODE} label={t`Codice SDI`} hint={t`Se usi solo la PEC scrivi 0000000.`} />
        </>
      ) : (
        <TextField {...field('fiscalCode')} {...CODE} label={t`Codice fiscale`} />
      )}
    </>
  );
}
