import type { ReactNode } from 'react';
import sprite from '#resources/categories.svg';

export const DRAWN = [
  'physiotherapy',
  'osteopathy',
  'massage',
  'nutrition',
  'psychology',
  'fitness',
  'beauty',
  'yoga',
  'podiatry',
  'nursing',
];

export function CategoryIcon({ icon, size = 48 }: { icon?: string | null; size?: number }): ReactNode {
  return (
    <svg width={size} height={size} color="var(--brand)" aria-hidden>
      <use href={`${sprite}#${DRAWN.find((name) => name === icon) ?? 'generic'}`} />
    </svg>
  );
}
