import { RatingDisplay } from '@fluentui/react-components';
import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { formatNumber } from './format.ts';
import styles from './stars.module.css';

function inWords(rating: number): string {
  const score = formatNumber(rating, 1);
  return t`Voto: ${score} su 5`;
}

export function Stars({ rating }: { rating: number }): ReactNode {
  return (
    <RatingDisplay
      className={styles.stars}
      color="marigold"
      value={rating}
      valueText={null}
      aria-label={inWords(rating)}
    />
  );
}

/** A mean and how many reviews it comes from. */
export function Rating({ rating, count }: { rating: number | null; count: number }): ReactNode {
  if (rating === null) return <span className="muted">{t`Ancora nessuna recensione`}</span>;
  const reviews = plural(count, { one: '# recensione', other: '# recensioni' });
  return (
    <RatingDisplay
      compact
      className={styles.stars}
      color="marigold"
      valueText={formatNumber(rating, 1, 1)}
      countText={{ children: reviews, className: 'muted' }}
      aria-label={`${inWords(rating)}, ${reviews}`}
    />
  );
}
