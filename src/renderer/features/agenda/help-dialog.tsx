import { Switch } from '@fluentui/react-components';
import { t } from '@lingui/core/macro';
import { useAtom } from 'jotai';
import type { ReactNode } from 'react';
import type { DisplayState } from '#domain/reservation.ts';
import { WaitingIcon, waitingLabel } from '#renderer/entities/sync/waiting-mark.tsx';
import { platform } from '#renderer/platform/index.ts';
import { Modal } from '#renderer/ui/modal.tsx';
import styles from './agenda.module.css';
import tones from './entry-block.module.css';
import { STATE_ICONS } from './entry-block.tsx';
import { shortcutsOnAtom } from './use-shortcuts.ts';

export function HelpDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [areOn, setOn] = useAtom(shortcutsOnAtom);
  const states: [DisplayState, string][] = [
    ['reserved', t`Prenotato su Premura`],
    ['direct', t`Prenotazione diretta`],
    ['moveRequested', t`Spostamento in corso`],
    ['unpaid', t`In attesa di pagamento`],
    ['performed', t`Svolto`],
    ['noShow', t`Assenza`],
    ['cancelled', t`Annullato`],
  ];
  const keys = [
    ['←  →', t`Indietro e avanti`],
    ['O', t`Oggi`],
    ['G', t`Giorno`],
    ['S', t`Settimana`],
    ['N', t`Nuovo appuntamento`],
    ['M', t`Sposta la prenotazione diretta selezionata`],
    ['Q', t`Scansiona QR`],
    ['Ctrl/⌘ K', t`Ricerca rapida`],
    ['?', t`Legenda e scorciatoie`],
  ];
  return (
    <Modal title={t`Legenda e scorciatoie`} onClose={onClose}>
      <ul className={styles.legend}>
        {states.map(([state, label]) => {
          const Icon = STATE_ICONS[state];
          return (
            <li key={state} className={tones.tone} data-state={state}>
              <Icon /> {label}
            </li>
          );
        })}
        {platform.desktop && (
          <li className={tones.tone}>
            <WaitingIcon /> {waitingLabel()}
          </li>
        )}
      </ul>
      <p className="muted">
        {t`Il tratteggio è la pausa dopo un appuntamento, lo sfondo colorato è fuori orario, le righe oblique sono le assenze e gli impegni degli altri calendari. Fai clic su un punto libero per prenotarlo; trascina una prenotazione diretta per spostarla.`}
      </p>
      <dl className={styles.keys}>
        {keys.map(([key, label]) => (
          <div key={key}>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{label}</dd>
          </div>
        ))}
      </dl>
      <Switch label={t`Usa le scorciatoie da tastiera`} checked={areOn} onChange={(_, { checked }) => setOn(checked)} />
    </Modal>
  );
}
