import { Button } from '@fluentui/react-components';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { OutboxTrouble as Trouble } from '#contract/desktop/models.ts';
import { useDesktopStatus } from '#renderer/api/desktop-status.ts';
import { platform } from '#renderer/platform/index.ts';
import { Notice } from '#renderer/ui/notice.tsx';
import styles from './outbox-trouble.module.css';

function wordsFor(trouble: Trouble): { title: string; text: string; canDiscard?: true } {
  switch (trouble) {
    case 'locked':
      return {
        title: t`Alcune modifiche non inviate sono chiuse nel portachiavi`,
        text: t`Sblocca il portachiavi del sistema e riavvia Premura: partiranno da sole. Intanto puoi lavorare.`,
        canDiscard: true,
      };
    case 'damaged':
      return {
        title: t`Il file delle modifiche in attesa si è danneggiato`,
        text: t`Abbiamo recuperato ciò che era leggibile e messo da parte il file. Controlla gli ultimi appuntamenti e incassi registrati senza connessione.`,
        canDiscard: true,
      };
    case 'later':
      return {
        title: t`Una versione più recente di Premura ha lasciato qui le sue modifiche`,
        text: t`Quelle non ancora inviate partiranno quando aggiorni Premura. Intanto puoi lavorare.`,
        canDiscard: true,
      };
    case 'unwritable':
      return {
        title: t`Premura non riesce a scrivere sul disco`,
        text: t`Finché non liberi spazio, le modifiche non si possono salvare.`,
      };
    case 'oldServer':
      return {
        title: t`Il server va aggiornato`,
        text: t`Non accetta ancora le modifiche di questa versione di Premura. Restano su questo computer: avvisa l’assistenza.`,
      };
  }
}

/** Above every screen of the desktop app, while some work cannot go out for a reason other than the network. */
export function OutboxTrouble(): ReactNode {
  const trouble = useDesktopStatus()?.outbox.trouble;
  if (!trouble) return null;
  const { title, text, canDiscard } = wordsFor(trouble);
  const discard = (): void => void platform.desktop?.call('discardUnreadable');
  return (
    <div className={`${styles.trouble} no-print`}>
      <Notice tone="warning" title={title} action={canDiscard && <Button onClick={discard}>{t`Elimina…`}</Button>}>
        {text}
      </Notice>
    </div>
  );
}
