import type { ReactNode } from 'react';
import { Backdrop } from '#renderer/ui/backdrop.tsx';
import { Stack } from '#renderer/ui/layout.tsx';

/** A form on one of the drawn backgrounds, for whoever is not in yet. */
export function Door({ title, lead, children }: { title: string; lead?: string; children: ReactNode }): ReactNode {
  return (
    <Backdrop title={title}>
      {lead && <p className="muted">{lead}</p>}
      <Stack style={{ textAlign: 'start' }}>{children}</Stack>
    </Backdrop>
  );
}
