import { Button } from '@fluentui/react-components';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { SubmitButton } from './form.tsx';
import styles from './settings.module.css';
import type { FormStatus } from './use-form.ts';

interface SaveBarProps {
  form: FormStatus;
  /** The form opened with values that were never saved. */
  isProposal?: boolean;
}

/** Ends a form that edits something stored. It stays in view for as long as anything is unsaved. */
export function SaveBar({ form, isProposal }: SaveBarProps): ReactNode {
  const isUnsaved = form.isEdited || isProposal;
  return (
    <div className={styles.saveBar} data-edited={isUnsaved || undefined}>
      {isUnsaved && <small>{t`Modifiche non salvate`}</small>}
      {form.isEdited && <Button appearance="subtle" onClick={form.discard}>{t`Ripristina`}</Button>}
      <SubmitButton>{t`Salva`}</SubmitButton>
    </div>
  );
}
