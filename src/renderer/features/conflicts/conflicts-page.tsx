import { CheckmarkCircle24Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { DesktopBridge } from '#contract/desktop/bridge.ts';
import * as pages from '#domain/pages.ts';
import { useNow } from '#renderer/api/config.ts';
import { platform } from '#renderer/platform/index.ts';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { useKept } from '#renderer/ui/form/use-kept.ts';
import { Stack } from '#renderer/ui/layout.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { Empty, Loaded } from '#renderer/ui/states.tsx';
import { ConflictCard } from './conflict-card.tsx';
import styles from './conflicts.module.css';
import { DeedList } from '#renderer/entities/conflict/deed-lines.tsx';
import { type Reminder, ReminderNotice, reminderOf } from './reminders.tsx';
import { useSettling } from './use-settling.ts';

function Conflicts({ bridge }: { bridge: DesktopBridge }): ReactNode {
  const now = useNow();
  const top = useRef<HTMLDivElement>(null);
  const [settled, setSettled] = useState<{ hasReminder: boolean }>();
  const { value: reminders = [], update } = useKept<Reminder[]>('clients-to-tell');
  const { unsent, settle } = useSettling(bridge, (conflict, choice) => {
    const reminder = reminderOf(conflict, choice, now);
    if (reminder) update((before = []) => [...before.filter(({ deed }) => deed.key !== conflict.key), reminder]);
    setSettled({ hasReminder: reminder !== undefined });
  });
  // The button that had the focus is gone, and so by now is any dialog that held it.
  useEffect(() => {
    if (settled) top.current?.focus({ preventScroll: true });
    if (settled?.hasReminder) scrollTo(0, 0);
  }, [settled]);

  function dismiss(reminder: Reminder): void {
    update((before) => before?.filter((each) => each !== reminder));
    top.current?.focus();
  }

  return (
    <div ref={top} tabIndex={-1} className={styles.list}>
      <Stack gap={5}>
        {reminders.map((reminder) => (
          <ReminderNotice key={reminder.deed.key} reminder={reminder} onDone={() => dismiss(reminder)} />
        ))}
        <Loaded query={unsent}>
          {({ conflicts, waiting }) => (
            <>
              {conflicts.length === 0 && (
                <Empty
                  icon={<CheckmarkCircle24Regular />}
                  title={t`Niente da risolvere`}
                  action={<ButtonLink to={pages.agenda}>{t`Vai all’agenda`}</ButtonLink>}
                >
                  {t`Se una modifica fatta senza rete si scontra con un’altra, la trovi qui.`}
                </Empty>
              )}
              {conflicts.map((conflict) => (
                <ConflictCard key={conflict.key} conflict={conflict} settle={settle} />
              ))}
              {waiting.length > 0 && (
                <Stack as="section" gap={2}>
                  <h2>{t`In attesa di invio`}</h2>
                  <p className="muted">{t`Sono al sicuro su questo computer, e partono da sole appena c’è la rete.`}</p>
                  <DeedList deeds={waiting} withTimes />
                </Stack>
              )}
            </>
          )}
        </Loaded>
      </Stack>
    </div>
  );
}

export default function ConflictsPage(): ReactNode {
  return (
    <Page
      title={t`Da risolvere`}
      lead={t`Le modifiche che non sono arrivate su Premura. Nessuna va persa finché non decidi tu.`}
    >
      {platform.desktop && <Conflicts bridge={platform.desktop} />}
    </Page>
  );
}
