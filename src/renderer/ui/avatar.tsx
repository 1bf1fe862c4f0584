import { Avatar as FluentAvatar, type AvatarSize } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import styles from './avatar.module.css';

/** Those that the theme points at our palette. */
const TINTS = ['teal', 'pumpkin', 'gold', 'forest'] as const;

interface AvatarProps {
  name: string;
  picture?: string | null;
  size: AvatarSize;
}

/** A photo, or initials on a tint. It is decorative: write the name beside it. */
export function Avatar({ name, picture, size }: AvatarProps): ReactNode {
  // Fluent would give Maria Grazia De Luca one initial.
  const [first = '', ...others] = name.match(/(?<!\S)\p{L}/gu) ?? [];
  return (
    <FluentAvatar
      aria-hidden
      className={styles.avatar}
      style={{ fontSize: size * 0.38 }}
      size={size}
      color={TINTS[name.length % TINTS.length]}
      initials={first + (others.at(-1) ?? '')}
      image={{ src: picture ?? undefined, loading: 'lazy' }}
    />
  );
}
