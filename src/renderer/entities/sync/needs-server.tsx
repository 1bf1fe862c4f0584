import { Tooltip } from '@fluentui/react-components';
import { cloneElement, type ReactElement, type ReactNode } from 'react';
import { useIsOffline } from '#renderer/api/desktop-status.ts';
import { needsServerLabel } from './offline-mark.tsx';

interface NeedsServerProps {
  /** For a button that needs it only in some cases. */
  when?: boolean;
  /** Fluent's `Button`, a `ButtonLink` or an `ActionButton`. */
  children: ReactElement<{ disabledFocusable?: boolean }>;
}

/** Offline its button is disabled, and tells why to the pointer and to the keyboard. */
export function NeedsServer({ when = true, children }: NeedsServerProps): ReactNode {
  if (!useIsOffline() || !when) return children;
  return (
    <Tooltip content={needsServerLabel()} relationship="description" showDelay={0} withArrow>
      {cloneElement(children, { disabledFocusable: true })}
    </Tooltip>
  );
}
