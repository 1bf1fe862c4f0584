import { Button } from '@fluentui/react-components';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { SubmitButton } from './form.tsx';
import styles from './settings.module.css';
import type { FormState } from './use-form.ts';

/** Ends a form that edits something stored. It stays in view for as long as the form differs from `saved`. */
export function SaveBar<Values>({ form, saved }: { form: FormState<Values>; saved: Values }): ReactNode {
  const isEdited = JSON.stringify(form.values) !== JSON.stringify(saved);
  return (
    <div className={styles.saveBar} data-edited={isEdited || undefined}>
      {isEdited && (
        <>
          <small>{t`Modifiche non salvate`}</small>
          <Button appearance="subtle" onClick={form.discard}>{t`Ripristina`}</Button>
        </>
      )}
      <SubmitButton>{t`Salva`}</SubmitButton>
    </div>
  );
}
