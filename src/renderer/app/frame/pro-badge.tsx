import type { ReactNode } from 'react';
import { Pill } from '#renderer/ui/notice.tsx';

export default function ProBadge(): ReactNode {
  return <Pill tone="accent">Pro</Pill>;
}
