import { mergeClasses } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { BackButton } from './back-button.tsx';
import { Row } from './layout.tsx';
import styles from './page.module.css';

interface PageProps {
  /** The heading and the document's title. */
  title: string;
  lead?: ReactNode;
  /** Shows a back button, which leads here when the page was opened directly. */
  back?: string;
  actions?: ReactNode;
  /** Replaces the standard heading, and must hold the page's `h1`. */
  header?: ReactNode;
  width?: 'narrow' | 'medium' | 'wide' | 'full';
  children?: ReactNode;
}

export function DocumentTitle({ title }: { title: string }): ReactNode {
  return <title>{`${title} · Premura`}</title>;
}

export function Page({ title, lead, back, actions, header, width = 'medium', children }: PageProps): ReactNode {
  return (
    <div className={mergeClasses(styles.page, styles[width])}>
      <DocumentTitle title={title} />
      <div>
        {back && <BackButton fallback={back} className={styles.back} />}
        {header ?? (
          <Row spread>
            <div className={styles.heading}>
              <h1>{title}</h1>
              {lead && <div className="muted">{lead}</div>}
            </div>
            {actions && (
              <Row gap={2} className="no-print">
                {actions}
              </Row>
            )}
          </Row>
        )}
      </div>
      {children}
    </div>
  );
}
