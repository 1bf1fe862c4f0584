import { Badge, MessageBar, MessageBarActions, MessageBarBody, MessageBarTitle } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import styles from './notice.module.css';

export const INTENTS = { info: 'info', success: 'success', warning: 'warning', danger: 'error' } as const;

export type Tone = keyof typeof INTENTS;

interface NoticeProps {
  tone?: Tone;
  title?: string;
  action?: ReactNode;
  children?: ReactNode;
}

export function Notice({ tone = 'info', title, action, children }: NoticeProps): ReactNode {
  return (
    <MessageBar
      className={styles.notice}
      data-tone={tone}
      intent={INTENTS[tone]}
      layout="singleline"
      role={tone === 'danger' ? 'alert' : undefined}
      aria-labelledby={undefined}
    >
      <MessageBarBody className={styles.text}>
        {title && <MessageBarTitle>{title}</MessageBarTitle>}
        {children && <div>{children}</div>}
      </MessageBarBody>
      {action && <MessageBarActions className={styles.actions}>{action}</MessageBarActions>}
    </MessageBar>
  );
}

const PILL_COLORS = {
  neutral: 'informative',
  accent: 'severe',
  info: 'brand',
  success: 'success',
  warning: 'warning',
  danger: 'danger',
} as const;

interface PillProps {
  tone?: keyof typeof PILL_COLORS;
  children: ReactNode;
}

/** A short state or label: "Pagato", "A domicilio". */
export function Pill({ tone = 'neutral', children }: PillProps): ReactNode {
  return (
    <Badge className={styles.pill} appearance="tint" shape="rounded" color={PILL_COLORS[tone]}>
      {children}
    </Badge>
  );
}
