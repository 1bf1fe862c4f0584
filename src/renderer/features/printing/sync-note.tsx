import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useNow } from '#renderer/api/config.ts';
import { useDesktopStatus } from '#renderer/api/desktop-status.ts';
import { useWaiting } from '#renderer/entities/sync/waiting.ts';
import { formatDate, formatTime } from '#renderer/ui/format.ts';
import styles from './paper.module.css';

/** The agenda and the till include the waiting changes. A report is the server's own, and does not. */
type Source = 'desk' | 'report';

/** When the desktop app's copy was made, if the paper comes from it. */
function useCopiedAt(source: Source): number | null {
  const status = useDesktopStatus();
  if (!status) return null;
  const isCut = status.connection !== 'online';
  if (source === 'desk') return isCut ? status.syncedAt : null;
  return isCut || status.outbox.waiting > 0 ? status.reportsAt : null;
}

/** The moment that a paper speaks of. */
export function useAsOf(source: Source): { date: string; time: string } {
  const now = useNow();
  const asOf = useCopiedAt(source) ?? now;
  return { date: formatDate(asOf), time: formatTime(asOf) };
}

/** What whoever holds the paper must know of how complete it is. */
export function SyncNote({ source }: { source: Source }): ReactNode {
  const isCopy = useCopiedAt(source) !== null;
  const { date, time } = useAsOf(source);
  const { count } = useWaiting();
  const conflicts = useDesktopStatus()?.outbox.conflicts ?? 0;
  if (!isCopy && count === 0 && conflicts === 0) return null;
  const waiting =
    source === 'desk'
      ? plural(count, {
          one: 'Tiene conto di # modifica in attesa di invio.',
          other: 'Tiene conto di # modifiche in attesa di invio.',
        })
      : plural(count, {
          one: 'Non comprende # modifica in attesa di invio.',
          other: 'Non comprende # modifiche in attesa di invio.',
        });
  return (
    <div className={styles.syncNote}>
      {isCopy && (
        <p>
          <strong>{t`Ultima sincronizzazione: ${date}, ore ${time}.`}</strong>{' '}
          {t`Manca ciò che è successo dopo online o su altri dispositivi.`}
        </p>
      )}
      {/* The count takes in the changes that a conflict holds back, which no paper has. */}
      {count > 0 && (source === 'report' || conflicts === 0) && <p>{waiting}</p>}
      {conflicts > 0 && (
        <p>
          <strong>
            {plural(conflicts, {
              one: 'Non comprende # modifica da risolvere, né quelle che ne dipendono.',
              other: 'Non comprende # modifiche da risolvere, né quelle che ne dipendono.',
            })}
          </strong>{' '}
          {t`Possono mancare appuntamenti, o incassi che sono già nel cassetto.`}
        </p>
      )}
    </div>
  );
}
