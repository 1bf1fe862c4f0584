import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Deed } from '#contract/desktop/conflicts.ts';
import { formatWhen } from '#renderer/ui/format.ts';
import styles from './deeds.module.css';
import { detailsOf, titleOf } from './deed-words.ts';

export function MadeAt({ deed }: { deed: Deed }): ReactNode {
  const when = formatWhen(deed.madeAt);
  return <small className="muted">{t`Registrato ${when}`}</small>;
}

export function DeedList({ deeds, withTimes }: { deeds: Deed[]; withTimes?: boolean }): ReactNode {
  return (
    <ul className={styles.deeds}>
      {deeds.map((deed) => (
        <li key={deed.key}>
          <div>
            <b>{titleOf(deed)}</b>
            <p className={`muted ${styles.clipped}`}>{detailsOf(deed) || deed.text}</p>
          </div>
          {withTimes && <MadeAt deed={deed} />}
        </li>
      ))}
    </ul>
  );
}
