import { Button } from '@fluentui/react-components';
import { Dismiss20Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import { useAtomValue, useSetAtom } from 'jotai';
import type { ReactNode } from 'react';
import { Notice } from './notice.tsx';
import { type Toast, toastsAtom } from './toast.ts';
import styles from './toaster.module.css';

function ToastView({ toast }: { toast: Toast }): ReactNode {
  const setToasts = useSetAtom(toastsAtom);
  const dismiss = (): void => setToasts((shown) => shown.filter((other) => other !== toast));
  const { action } = toast;
  function act(): void {
    dismiss();
    action?.run();
  }
  return (
    <div className={styles.toast} data-tone={toast.tone} data-lasting={action && true} onAnimationEnd={dismiss}>
      <Notice
        tone={toast.tone}
        action={
          <Button appearance="transparent" icon={<Dismiss20Regular />} aria-label={t`Chiudi`} onClick={dismiss} />
        }
      >
        {toast.text}
        {action && (
          <button type="button" className={styles.action} onClick={act}>
            {action.label}
          </button>
        )}
      </Notice>
    </div>
  );
}

/** Part of the first load, because it must be there to say that the network is gone. */
export function Toaster(): ReactNode {
  return (
    <div className={`${styles.toaster} no-print`} aria-live="polite" data-tabster-never-hide>
      {useAtomValue(toastsAtom).map((toast) => (
        <ToastView key={toast.text} toast={toast} />
      ))}
    </div>
  );
}
