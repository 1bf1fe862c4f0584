import { Button, type ButtonProps, mergeClasses } from '@fluentui/react-components';
import type { ComponentProps, MouseEventHandler, ReactNode } from 'react';
import { type To, useHref, useLinkClickHandler, useLocation, useResolvedPath } from 'react-router-dom';
import styles from './buttons.module.css';

interface Look extends Pick<
  ButtonProps,
  'appearance' | 'size' | 'icon' | 'iconPosition' | 'disabled' | 'disabledFocusable' | 'className' | 'aria-label'
> {
  children?: ReactNode;
}

export function ButtonLink({ to, replace, ...look }: Look & { to: To; replace?: boolean }): ReactNode {
  const href = useHref(to);
  const staysOnScreen = useResolvedPath(to).pathname === useLocation().pathname;
  const follow = useLinkClickHandler(to, { replace, preventScrollReset: staysOnScreen });
  return <Button as="a" href={href} onClick={follow} {...look} />;
}

export interface ActionButtonProps extends Look {
  /** Shows a spinner and ignores clicks, but keeps the focus. */
  busy?: boolean;
  danger?: boolean;
  type?: 'button' | 'submit';
  onClick?: MouseEventHandler;
}

/** A double click acts once, even if the answer came between its two clicks and the button has turned into its opposite. */
export function ActionButton({ busy, danger, icon, className, onClick, ...rest }: ActionButtonProps): ReactNode {
  return (
    <Button
      appearance="primary"
      disabledFocusable={busy}
      {...rest}
      onClick={(event) => event.detail <= 1 && onClick?.(event)}
      className={mergeClasses(danger && styles.danger, className)}
      // A style cannot tell a button with text from one with an icon alone.
      data-worded={rest.children ? '' : undefined}
      icon={busy ? <span className={styles.spinner} /> : icon}
    />
  );
}

/** One of a few choices that are all in view: a filter, a time. */
export function Chip({ pressed, className, ...rest }: ComponentProps<'button'> & { pressed: boolean }): ReactNode {
  return <button type="button" {...rest} aria-pressed={pressed} className={mergeClasses(styles.chip, className)} />;
}
