import { Button } from '@fluentui/react-components';
import { CloudOff28Regular, LeafTwo24Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ApiFailure } from '#contract/client.ts';
import * as pages from '#domain/pages.ts';
import { failedWith, failureMessage } from '#renderer/api/failure.ts';
import { ButtonLink } from './buttons.tsx';
import { Row } from './layout.tsx';
import { Page } from './page.tsx';
import styles from './states.module.css';

export function Loading({ rows = 3 }: { rows?: number }): ReactNode {
  return (
    <output className={styles.loading}>
      <span className="visually-hidden">{t`Caricamento…`}</span>
      {Array.from({ length: rows }, (_, row) => (
        <span key={row} className={styles.placeholder} />
      ))}
    </output>
  );
}

/** Along the top of the window, while the code of what was asked for is loading. It moves nothing. */
export function LoadingBar(): ReactNode {
  return (
    <div className={styles.pending}>
      <span className="visually-hidden">{t`Caricamento…`}</span>
    </div>
  );
}

interface EmptyProps {
  title: string;
  icon?: ReactNode;
  /** What to do next, in words. */
  children?: ReactNode;
  action?: ReactNode;
}

export function Empty({ title, icon = <LeafTwo24Regular />, children, action }: EmptyProps): ReactNode {
  return (
    <div className={styles.empty}>
      <span className={styles.arch}>{icon}</span>
      <h2>{title}</h2>
      {children && <p className="muted">{children}</p>}
      {action && <Row className={styles.action}>{action}</Row>}
    </div>
  );
}

export function Failed({ error, retry }: { error: unknown; retry: () => unknown }): ReactNode {
  const isGone = error instanceof ApiFailure && error.status === 404;
  return (
    <div role="alert">
      <Empty
        title={t`Non riusciamo a mostrarlo`}
        icon={isGone ? undefined : <CloudOff28Regular />}
        action={
          isGone ? (
            <ButtonLink to={pages.home}>{t`Torna alla home`}</ButtonLink>
          ) : (
            <Button onClick={() => void retry()}>{t`Riprova`}</Button>
          )
        }
      >
        {failureMessage(error)}
      </Empty>
    </div>
  );
}

interface LoadedProps<Data> {
  query: UseQueryResult<Data>;
  rows?: number;
  /** For a query that the whole screen waits for: the heading shown until it has loaded. */
  pageTitle?: string;
  children: (data: Data) => ReactNode;
}

/** Shows a query's data, or that it is loading, or why it failed. */
export function Loaded<Data>({ query, rows, pageTitle, children }: LoadedProps<Data>): ReactNode {
  // The last answer outlives a lost connection, but not the deletion of what it shows.
  if (query.data !== undefined && !failedWith(query.error, 'notFound')) return children(query.data);
  const state = query.isError ? <Failed error={query.error} retry={query.refetch} /> : <Loading rows={rows} />;
  return pageTitle ? <Page title={pageTitle}>{state}</Page> : state;
}
