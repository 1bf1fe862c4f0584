import { type ReactNode, Suspense } from 'react';
import { Pill } from '#renderer/ui/notice.tsx';
import { optional } from '#renderer/ui/optional.ts';
import styles from './desk.module.css';

// Loaded after the login and before they are asked for, so that no key is lost to a download.
const QuickFind = optional(() => import('#renderer/features/quick-find/quick-find.tsx'));
const ReaderAnswers = optional(() => import('#renderer/features/scan/reader-answers.tsx'));

/** The professional's part of the header, and so of every screen. */
export default function Desk(): ReactNode {
  return (
    <div className={styles.desk}>
      <Pill tone="accent">Pro</Pill>
      <Suspense>
        <QuickFind />
        <ReaderAnswers />
      </Suspense>
    </div>
  );
}
