import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useNow } from '#renderer/api/config.ts';
import { useDesktopStatus } from '#renderer/api/desktop-status.ts';
import { lineOf } from '#renderer/entities/conflict/deed-words.ts';
import { type Place, useUnsettled } from '#renderer/entities/conflict/use-unsettled.ts';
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

function LeftOut({ place }: { place: Place }): ReactNode {
  const deeds = useUnsettled(place);
  return (
    deeds.length > 0 && (
      <div className={styles.syncNote}>
        <strong>{t`Non comprende ciò che è ancora da risolvere:`}</strong>
        {deeds.map((deed) => (
          <p key={deed.key}>{lineOf(deed)}</p>
        ))}
      </div>
    )
  );
}

/** What whoever holds the paper must know of how complete it is. Without a `place`, it is a report. */
export function SyncNote({ place }: { place?: Place }): ReactNode {
  const source = place ? 'desk' : 'report';
  const isCopy = useCopiedAt(source) !== null;
  const { date, time } = useAsOf(source);
  const { count } = useWaiting();
  const { conflicts = 0, held = 0 } = useDesktopStatus()?.outbox ?? {};
  const unsettled = place ? 0 : conflicts + held;
  const waiting = place
    ? plural(count, {
        one: 'Tiene conto di # modifica in attesa di invio.',
        other: 'Tiene conto di # modifiche in attesa di invio.',
      })
    : plural(count, {
        one: 'Non comprende # modifica in attesa di invio.',
        other: 'Non comprende # modifiche in attesa di invio.',
      });
  return (
    <>
      {(isCopy || count + unsettled > 0) && (
        <div className={styles.syncNote}>
          {isCopy && (
            <p>
              <strong>{t`Ultima sincronizzazione: ${date}, ore ${time}.`}</strong>{' '}
              {t`Manca ciò che è successo dopo online o su altri dispositivi.`}
            </p>
          )}
          {count > 0 && <p>{waiting}</p>}
          {unsettled > 0 && (
            <p>
              {plural(unsettled, {
                one: 'Non comprende # modifica ancora da risolvere.',
                other: 'Non comprende # modifiche ancora da risolvere.',
              })}
            </p>
          )}
        </div>
      )}
      {place && <LeftOut place={place} />}
    </>
  );
}
