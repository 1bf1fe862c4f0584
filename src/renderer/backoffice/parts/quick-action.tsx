import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { refreshed } from '#renderer/api/refresh.ts';
import { ActionButton, type ActionButtonProps } from '#renderer/ui/buttons.tsx';
import { toast } from '#renderer/ui/toast.ts';

interface Props extends Pick<ActionButtonProps, 'appearance' | 'aria-label' | 'children'> {
  send: () => Promise<unknown>;
  doneText: string;
}

/** For what does no harm, such as trying again, and so asks nothing first. */
export function QuickAction({ send, doneText, ...button }: Props): ReactNode {
  const action = useMutation({
    async mutationFn() {
      await send();
      toast(doneText);
      await refreshed();
    },
  });
  return <ActionButton appearance="secondary" {...button} busy={action.isPending} onClick={() => action.mutate()} />;
}
