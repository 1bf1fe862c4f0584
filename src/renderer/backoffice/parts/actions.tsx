import { Button, type ButtonProps } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { useQueryState } from '#renderer/ui/use-query-state.ts';

// Which dialog is open is in the address, so that it returns after a reload or a new login.

interface OpensProps extends Pick<ButtonProps, 'appearance' | 'icon' | 'aria-label'> {
  action: string;
  /** The id of the row that it is about. */
  on?: string;
  /** The amount on screen, which the server holds the action to. */
  seen?: number;
  children?: ReactNode;
}

export function Opens({ action, on, seen, ...button }: OpensProps): ReactNode {
  const [, change] = useQueryState();
  return <Button {...button} onClick={() => change({ do: action, on, seen })} />;
}

export function useCloseDialog(): () => void {
  const [, change] = useQueryState();
  return () => change({ do: undefined, on: undefined, seen: undefined });
}

export function Opened({ action, children }: { action: string; children: ReactNode }): ReactNode {
  return useQueryState()[0].get('do') === action && children;
}

interface OpenedOnProps<Item> {
  action: string;
  among: Item[] | undefined;
  children: (item: Item) => ReactNode;
}

/** The dialog outlives its row, so that when somebody else has dealt with it first it can say so. */
export function OpenedOn<Item extends { _id: string }>({ action, among, children }: OpenedOnProps<Item>): ReactNode {
  const [query] = useQueryState();
  const [last, setLast] = useState<Item>();
  const id = query.get('do') === action ? query.get('on') : null;
  const item = [...(among ?? []), last].find((each) => each?._id === id);
  if (item !== last) setLast(item);
  return item && children(item);
}
