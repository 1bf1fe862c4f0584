import { t } from '@lingui/core/macro';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ActionButton } from '#renderer/ui/buttons.tsx';
import { Pill, type Tone } from '#renderer/ui/notice.tsx';
import styles from './support.module.css';
import { readHostAgain } from './use-host.ts';

export interface Finding {
  /** `info`: there is nothing to judge. */
  tone: Tone;
  text: string;
}

interface CheckProps extends Finding {
  icon: ReactNode;
  name: string;
  children?: ReactNode;
}

export function Check({ icon, name, tone, text, children }: CheckProps): ReactNode {
  const verdict = { success: t`In ordine`, warning: t`Da controllare`, danger: t`Non funziona`, info: null }[tone];
  return (
    <li aria-label={name} className={styles.check}>
      <span className={styles.icon}>{icon}</span>
      <div className={styles.text}>
        <div className={styles.name}>
          <h2>{name}</h2>
          {verdict && <Pill tone={tone}>{verdict}</Pill>}
        </div>
        <output className="muted">{text}</output>
      </div>
      {children}
    </li>
  );
}

/** Runs the checks again once it is done. */
export function Remedy({ run, children }: { run: () => Promise<unknown>; children: ReactNode }): ReactNode {
  const { mutate, isPending } = useMutation({ mutationFn: run, onSettled: readHostAgain });
  return (
    <ActionButton appearance="secondary" busy={isPending} onClick={() => mutate()}>
      {children}
    </ActionButton>
  );
}
