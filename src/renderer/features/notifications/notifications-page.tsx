import { Alert24Regular, CheckmarkCircle20Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Notification } from '#contract/models/account.ts';
import { addDays, yearOf } from '#domain/calendar.ts';
import { destinationOf } from '#domain/notifications.ts';
import { type Day, dayOf } from '#domain/time.ts';
import { api } from '#renderer/api/api.ts';
import { useNow } from '#renderer/api/config.ts';
import { useApi, useApiList } from '#renderer/api/queries.ts';
import { useUser } from '#renderer/api/session.ts';
import { ActionButton } from '#renderer/ui/buttons.tsx';
import { dayOfMoment, formatDay, formatMoment, formatTime } from '#renderer/ui/format.ts';
import { Stack } from '#renderer/ui/layout.tsx';
import { LinkList, LinkRow } from '#renderer/ui/link-list.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { Pager } from '#renderer/ui/pager.tsx';
import { Empty, Loaded } from '#renderer/ui/states.tsx';
import { useQueryState } from '#renderer/ui/use-query-state.ts';
import { EventIcon } from './event-icon.tsx';
import styles from './notifications.module.css';

function NotificationRow({ notification }: { notification: Notification }): ReactNode {
  const { _id: id, event, title, body, isRead, createdAt } = notification;
  const markRead = useMutation({ mutationFn: () => api.call('PUT /notifications/:id/markRead', { params: { id } }) });
  return (
    <LinkRow
      to={destinationOf(notification)}
      onClick={() => isRead || markRead.mutate()}
      icon={<EventIcon event={event} />}
      title={<span className={isRead ? styles.read : undefined}>{title}</span>}
      detail={body}
      aside={
        <small className={styles.when} data-unread={!isRead}>
          {formatTime(createdAt)}
          {!isRead && <span className="visually-hidden">{t`Da leggere`}</span>}
        </small>
      }
    />
  );
}

function dayHeading(day: Day, today: Day): string {
  if (day === today) return t`Oggi`;
  if (day === addDays(today, -1)) return t`Ieri`;
  return yearOf(day) === yearOf(today) ? formatDay(day) : formatMoment(day, { dateStyle: 'long' });
}

function ByDay({ notifications }: { notifications: Notification[] }): ReactNode {
  const today = dayOf(useNow());
  const days = new Set(notifications.map(({ createdAt }) => dayOfMoment(createdAt)));
  return [...days].map((day) => (
    <Stack as="section" key={day} gap={2}>
      <h2 className="plain sentence">{dayHeading(day, today)}</h2>
      <LinkList>
        {notifications
          .filter(({ createdAt }) => dayOfMoment(createdAt) === day)
          .map((notification) => (
            <NotificationRow key={notification._id} notification={notification} />
          ))}
      </LinkList>
    </Stack>
  ));
}

export default function NotificationsPage(): ReactNode {
  const isCustomer = useUser()?.role === 'user';
  const [query, setQuery] = useQueryState();
  const page = Math.max(1, Number.parseInt(query.get('page') ?? '') || 1);
  const notifications = useApiList('GET /notifications', { query: { page } }, { keepPrevious: true });
  const hasUnread = Boolean(useApi('GET /notifications/count').data?.count);
  const markAll = useMutation({ mutationFn: () => api.call('PUT /notifications/markRead') });

  return (
    <Page
      title={t`Notifiche`}
      actions={
        hasUnread && (
          <ActionButton
            appearance="secondary"
            icon={<CheckmarkCircle20Regular />}
            busy={markAll.isPending}
            onClick={() => markAll.mutate()}
          >{t`Segna tutte come lette`}</ActionButton>
        )
      }
    >
      <Loaded query={notifications} rows={5}>
        {({ items, total }) =>
          total === 0 ? (
            <Empty icon={<Alert24Regular />} title={t`Nessuna notifica`}>
              {isCustomer
                ? t`Quando prenoti, qui trovi conferme, spostamenti e rimborsi.`
                : t`Qui trovi nuove prenotazioni, richieste di spostamento e recensioni, appena arrivano.`}
            </Empty>
          ) : (
            <>
              <ByDay notifications={items} />
              <Pager page={page} total={total} onChange={(next) => setQuery({ page: next })} />
            </>
          )
        }
      </Loaded>
    </Page>
  );
}
