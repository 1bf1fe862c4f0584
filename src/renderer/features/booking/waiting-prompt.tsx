import { Alert24Regular, AlertOn24Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import type { BodyOf } from '#contract/client.ts';
import { dayFirst, monthOfDay } from '#domain/calendar.ts';
import { api } from '#renderer/api/api.ts';
import { useApi } from '#renderer/api/queries.ts';
import { refreshed } from '#renderer/api/refresh.ts';
import { useUser } from '#renderer/api/session.ts';
import { placeInLine } from '#renderer/entities/slot/place-in-line.ts';
import { ActionButton, ButtonLink } from '#renderer/ui/buttons.tsx';
import { formatDay } from '#renderer/ui/format.ts';
import { loginPath } from '#renderer/ui/paths.ts';
import styles from './booking.module.css';

/** Joins or leaves the waiting list for the day on show, if it is one on which a time could free. */
export function WaitingPrompt({ wanted }: { wanted: BodyOf<'POST /waiting-list'> }): ReactNode {
  const role = useUser()?.role;
  const { pathname, search } = useLocation();
  const waits = useApi('GET /waiting-list', {}, { enabled: role === 'user' });
  const wait = waits.data?.find(({ serviceId, day }) => serviceId === wanted.serviceId && day === wanted.day);
  const month = dayFirst(monthOfDay(wanted.day), '-');
  const openDays = useApi('GET /waiting-list/days', { query: { serviceId: wanted.serviceId, month } }).data;
  const toggle = useMutation({
    async mutationFn() {
      await (wait
        ? api.call('DELETE /waiting-list/:id', { params: { id: wait._id } })
        : api.call('POST /waiting-list', { body: wanted }));
      await refreshed();
    },
  });
  if (role === 'professional' || !(wait || openDays?.includes(wanted.day))) return null;

  const day = formatDay(wanted.day);
  return (
    <section className={styles.waiting} data-joined={wait !== undefined} aria-label={t`Lista d’attesa`}>
      {wait ? <AlertOn24Regular /> : <Alert24Regular />}
      <p aria-live="polite">
        <strong>{wait ? t`Sei in lista d’attesa per ${day}` : t`Non trovi l’orario giusto?`}</strong>
        <small className="muted">
          {wait
            ? `${placeInLine(wait.position)}. ${t`Ti scriviamo appena si libera un orario.`}`
            : t`Ti scriviamo se ${day} se ne libera uno. È gratis e non ti impegna.`}
        </small>
      </p>
      {role ? (
        <ActionButton appearance="secondary" busy={toggle.isPending} onClick={() => toggle.mutate()}>
          {wait ? t`Esci dalla lista` : t`Avvisami`}
        </ActionButton>
      ) : (
        <ButtonLink to={loginPath(pathname + search)}>{t`Accedi per l’avviso`}</ButtonLink>
      )}
    </section>
  );
}
