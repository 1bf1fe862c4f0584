import { Button } from '@fluentui/react-components';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Notice } from '#renderer/ui/notice.tsx';
import styles from './unsaved.module.css';
import type { Conflict } from './use-form.ts';

/** Marks what came back from a draft. `Form` shows it by itself. */
export function DraftNotice({ onDiscard }: { onDiscard: () => void }): ReactNode {
  return (
    <Notice action={<Button size="small" onClick={onDiscard}>{t`Scarta la bozza`}</Button>}>
      {t`Questa è la tua bozza, non ancora salvata.`}
    </Notice>
  );
}

export function ConflictChoice({ conflict }: { conflict: Conflict }): ReactNode {
  const { label, mine, saved, keepMine, takeSaved, join } = conflict;
  const versions = [
    { heading: t`Versione più recente`, text: saved, action: t`Tieni la più recente`, choose: takeSaved },
    { heading: t`La tua versione`, text: mine, action: t`Tieni la tua`, choose: keepMine },
  ];
  return (
    <div role="alert" data-failure tabIndex={-1}>
      <Notice tone="warning" title={t`${label}: c’è una modifica più recente`}>
        {t`È stata fatta da un’altra finestra o da un altro dispositivo. Scegli che cosa tenere, poi salva.`}
        <div className={styles.versions}>
          {versions.map(({ heading, text, action, choose }) => (
            <div key={heading} className={styles.version}>
              <small>{heading}</small>
              <p className="written">{text || '–'}</p>
              <Button onClick={choose}>{action}</Button>
            </div>
          ))}
          {join && <Button onClick={join}>{t`Tienile entrambe`}</Button>}
        </div>
      </Notice>
    </div>
  );
}
