import { CheckmarkCircle16Filled, Circle16Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Problem } from '#domain/problems.ts';
import { passwordChecks } from '#domain/readers.ts';
import { PasswordField } from '#renderer/ui/form/text-field.tsx';
import type { FieldBinding } from '#renderer/ui/form/use-form.ts';
import { Stack } from '#renderer/ui/layout.tsx';
import styles from './new-password-fields.module.css';

export function checkRepeated(password: string, repeated: string): Problem | undefined {
  if (repeated === '') return { problem: 'required' };
  return repeated === password ? undefined : { problem: 'passwordMismatch' };
}

interface Props {
  password: FieldBinding<string>;
  repeated: FieldBinding<string>;
  label?: string;
}

/** A new password, its rules ticked off as they are met, and its confirmation. */
export function NewPasswordFields({ password, repeated, label = t`Password` }: Props): ReactNode {
  const checks = passwordChecks(password.value);
  const rules: [isMet: boolean, text: string][] = [
    [checks.length, t`Almeno 8 caratteri`],
    [checks.lowercase && checks.uppercase, t`Maiuscole e minuscole`],
    [checks.digit, t`Un numero`],
    [checks.symbol, t`Un simbolo, come ! . _ @`],
  ];

  return (
    <>
      <Stack gap={2}>
        <PasswordField {...password} label={label} autoComplete="new-password" />
        <ul className={styles.rules} aria-label={t`Requisiti`}>
          {rules.map(([isMet, text]) => (
            <li key={text} data-met={isMet}>
              {isMet ? <CheckmarkCircle16Filled aria-label={t`Fatto`} /> : <Circle16Regular />}
              {text}
            </li>
          ))}
        </ul>
      </Stack>
      <PasswordField {...repeated} label={t`Ripeti la password`} autoComplete="new-password" />
    </>
  );
}
