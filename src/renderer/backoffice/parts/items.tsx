import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { formatMoney } from '#renderer/ui/format.ts';
import { Row, Stack } from '#renderer/ui/layout.tsx';
import listStyles from '#renderer/ui/link-list.module.css';
import styles from './items.module.css';

export const Items = ({ children }: { children: ReactNode }): ReactNode => (
  <ul className={`${listStyles.list} ${styles.items}`}>{children}</ul>
);

interface ItemProps {
  icon?: ReactNode;
  title: ReactNode;
  /** Makes the whole row a link, named by its title and detail. */
  to?: string;
  detail?: ReactNode;
  amount?: number | null;
  /** Pills, or buttons. */
  aside?: ReactNode;
  children?: ReactNode;
}

/** A row of any of the backoffice's lists. */
export function Item({ icon, title, to, detail, amount, aside, children }: ItemProps): ReactNode {
  const text = (
    <>
      <strong>{title}</strong>
      {detail && <small className="muted">{detail}</small>}
    </>
  );
  return (
    <li className={styles.item}>
      {icon}
      <div className={styles.body}>
        {to ? (
          <Link to={to} className={styles.text}>
            {text}
          </Link>
        ) : (
          <div className={styles.text}>{text}</div>
        )}
        <Row gap={2} className={styles.aside}>
          {aside}
          {typeof amount === 'number' && <span className={styles.amount}>{formatMoney(amount)}</span>}
        </Row>
        {children && <div className={styles.more}>{children}</div>}
      </div>
    </li>
  );
}

export function Tile({ tone, children }: { tone?: 'accent'; children: ReactNode }): ReactNode {
  return (
    <span className={styles.tile} data-tone={tone}>
      {children}
    </span>
  );
}

/** A titled part of a page. */
export function Section({
  title,
  action,
  children,
}: {
  title: string;
  action?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <Stack as="section" gap={3} aria-label={title}>
      <Row spread>
        <h2>{title}</h2>
        {action}
      </Row>
      {children}
    </Stack>
  );
}

/** In place of a section's list. */
export const None = ({ children }: { children: string }): ReactNode => <p className={styles.none}>{children}</p>;

/** What Stripe or a mail server said, or an id: never ours to translate. */
export const Verbatim = ({ children }: { children: ReactNode }): ReactNode => (
  <code className={styles.verbatim} translate="no">
    {children}
  </code>
);

/** The parts that there are, on one line. */
export const dotted = (...parts: (string | false | null | undefined)[]): string => parts.filter(Boolean).join(' · ');
