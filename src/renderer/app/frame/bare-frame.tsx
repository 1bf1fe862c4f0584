import { type ReactNode, Suspense } from 'react';
import { Outlet } from 'react-router-dom';
import { Logo } from '#renderer/ui/logo.tsx';
import { Toaster } from '#renderer/ui/toaster.tsx';
import styles from './bare-frame.module.css';

/** For screens that lead nowhere else and need no login. It asks the server for nothing. */
export default function BareFrame(): ReactNode {
  return (
    <div className={styles.frame}>
      <header className={styles.header}>
        <Logo />
      </header>
      <main className={styles.main}>
        <Suspense>
          <Outlet />
        </Suspense>
      </main>
      <Toaster />
    </div>
  );
}
