import { t } from '@lingui/core/macro';
import { type ReactNode, useEffect, useState } from 'react';
import { suggestEmail } from '#domain/email-typos.ts';
import { TextField } from '#renderer/ui/form/text-field.tsx';
import type { FieldBinding } from '#renderer/ui/form/use-form.ts';
import styles from './login-form.module.css';

/** Half a domain looks like a typo too. */
const PAUSE_MS = 700;

interface Props extends FieldBinding<string> {
  label?: string;
  autoComplete?: 'email' | 'username';
}

/** An account's address, with a suggestion if its domain looks mistyped. */
export function EmailField({ label = t`Email`, autoComplete = 'email', ...field }: Props): ReactNode {
  const [settled, setSettled] = useState(field.value);
  useEffect(() => {
    const timer = setTimeout(setSettled, PAUSE_MS, field.value);
    return () => clearTimeout(timer);
  }, [field.value]);
  const meant = settled === field.value && suggestEmail(settled);

  return (
    <div>
      <TextField {...field} label={label} type="email" autoComplete={autoComplete} />
      <div aria-live="polite">
        {meant && (
          <button type="button" className={styles.suggestion} onClick={() => field.onChange(meant)}>
            {t`Intendevi ${meant}?`}
          </button>
        )}
      </div>
    </div>
  );
}
