import type { ReactNode } from 'react';
import * as pages from '#domain/backoffice-pages.ts';
import { Avatar } from '#renderer/ui/avatar.tsx';
import { Item } from './items.tsx';

interface Props {
  of: { _id: string; name: string };
  detail: string;
  aside?: ReactNode;
}

/** A row that leads to somebody's account. */
export function Person({ of: { _id, name }, ...rest }: Props): ReactNode {
  return <Item to={pages.account(_id)} icon={<Avatar name={name} size={40} />} title={name} {...rest} />;
}
