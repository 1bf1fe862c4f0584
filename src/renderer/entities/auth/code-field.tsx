import { t } from '@lingui/core/macro';
import type { ComponentProps, ReactNode } from 'react';
import { TextField } from '#renderer/ui/form/text-field.tsx';

type Props = Omit<ComponentProps<typeof TextField>, 'label'> & { label?: string };

export function CodeField({ label = t`Codice`, ...field }: Props): ReactNode {
  return <TextField label={label} inputMode="numeric" autoComplete="one-time-code" spellCheck={false} {...field} />;
}

/** The app's code or a recovery code, which has letters. */
export function SecondFactorField(field: Props): ReactNode {
  return (
    <CodeField
      label={t`Codice di verifica`}
      hint={t`Le 6 cifre della tua app di autenticazione, oppure un codice di recupero.`}
      inputMode="text"
      autoCapitalize="characters"
      {...field}
    />
  );
}
