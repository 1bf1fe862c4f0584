import { Button } from '@fluentui/react-components';
import { ArrowSync20Regular, Delete20Regular } from '@fluentui/react-icons';
import { i18n } from '@lingui/core';
import { plural, t } from '@lingui/core/macro';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { BusyCalendar } from '#contract/endpoints/busy-calendars.ts';
import { describeProblem } from '#domain/problems.ts';
import { api } from '#renderer/api/api.ts';
import { useNow } from '#renderer/api/config.ts';
import { ageWords, calendarLabel, isBehind } from '#renderer/entities/busy-calendar/reads.ts';
import { ActionButton } from '#renderer/ui/buttons.tsx';
import { ConfirmDialog } from '#renderer/ui/confirm-dialog.tsx';
import { formatWhen } from '#renderer/ui/format.ts';
import { Stack } from '#renderer/ui/layout.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { toast } from '#renderer/ui/toast.ts';
import styles from './other-calendars.module.css';

const faultWords = ({ fault }: BusyCalendar): string =>
  fault ? describeProblem({ problem: fault }, i18n) : t`La lettura è in ritardo`;

export function CalendarRow({ calendar }: { calendar: BusyCalendar }): ReactNode {
  const now = useNow();
  const [isRemoving, setRemoving] = useState(false);
  const { _id: id, name, host, busyCount, copyCount, unreadableCount } = calendar;
  const [label, when] = [calendarLabel(calendar), formatWhen(calendar.readAt)];
  const refresh = useMutation({
    mutationFn: () => api.call('POST /busy-calendars/:id/refresh', { params: { id } }),
    onSuccess: (read) => (read.fault ? toast(faultWords(read), 'warning') : toast(t`Calendario aggiornato`)),
  });
  const busy = plural(busyCount, {
    0: 'nessun impegno in arrivo',
    one: '# impegno in arrivo',
    other: '# impegni in arrivo',
  });

  return (
    <Stack as="li" gap={3}>
      <hr />
      <div className={styles.calendar}>
        <Stack gap={0}>
          <strong>{label}</strong>
          <small className="muted">{[name && host, busy, ageWords(calendar, now)].filter(Boolean).join(' · ')}</small>
          {copyCount > 0 && (
            <small className="muted">
              {plural(copyCount, {
                one: 'Un evento è la copia di un tuo appuntamento su Premura, e non conta.',
                other: '# eventi sono copie dei tuoi appuntamenti su Premura, e non contano.',
              })}
            </small>
          )}
        </Stack>
        <ActionButton
          appearance="subtle"
          icon={<ArrowSync20Regular />}
          aria-label={t`Aggiorna ora: ${label}`}
          busy={refresh.isPending}
          onClick={() => refresh.mutate()}
        />
        <Button
          appearance="subtle"
          icon={<Delete20Regular />}
          aria-label={t`Scollega: ${label}`}
          onClick={() => setRemoving(true)}
        />
      </div>
      {isBehind(calendar, now) && (
        <Notice tone="warning" title={faultWords(calendar)}>
          {t`Usiamo la copia di ${when} e continuiamo a riprovare. Se hai cambiato il link, scollega il calendario e collega quello nuovo.`}
        </Notice>
      )}
      {unreadableCount > 0 && (
        <Notice tone="warning">
          {plural(unreadableCount, {
            one: 'Un evento ha date che non riusciamo a leggere, e non chiude il suo orario.',
            other: '# eventi hanno date che non riusciamo a leggere, e non chiudono i loro orari.',
          })}
        </Notice>
      )}
      {isRemoving && (
        <ConfirmDialog
          title={t`Scollegare ${label}?`}
          confirmLabel={t`Scollega`}
          danger
          onConfirm={() => api.call('DELETE /busy-calendars/:id', { params: { id } })}
          onClose={() => setRemoving(false)}
        >{t`I clienti potranno di nuovo prenotare negli orari dei suoi impegni. Il calendario stesso non cambia.`}</ConfirmDialog>
      )}
    </Stack>
  );
}
