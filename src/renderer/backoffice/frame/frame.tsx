import { t } from '@lingui/core/macro';
import { type ReactNode, Suspense, useRef } from 'react';
import { Outlet, useLocation } from 'react-router-dom';
import appStyles from '#renderer/app/frame/frame.module.css';
import { useArrival } from '#renderer/app/frame/use-arrival.ts';
import { useFocusRescue } from '#renderer/app/frame/use-focus-rescue.ts';
import { useNewVersion } from '#renderer/app/frame/use-new-version.ts';
import { Waiting } from '#renderer/app/frame/waiting.tsx';
import { LoginPage } from '#renderer/backoffice/login/login-page.tsx';
import { useAdmin } from '#renderer/backoffice/session.ts';
import { Toaster } from '#renderer/ui/toaster.tsx';
import styles from './frame.module.css';
import { Header } from './header.tsx';
import { Navigation } from './navigation.tsx';

export function Frame(): ReactNode {
  const main = useRef<HTMLElement>(null);
  const admin = useAdmin();
  useArrival(main);
  useFocusRescue(main);
  useNewVersion();
  return (
    <>
      <button type="button" className={appStyles.skip} onClick={() => main.current?.focus()}>
        {t`Vai al contenuto`}
      </button>
      <Header />
      <div className={styles.desk}>
        {admin && <Navigation />}
        <main ref={main} tabIndex={-1}>
          <Suspense fallback={<Waiting />}>
            <Outlet />
          </Suspense>
        </main>
      </div>
      <Toaster />
    </>
  );
}

/** The login takes the page's place and leaves its address, so that the page returns with its dialog and its draft. */
export function AdminsOnly(): ReactNode {
  const admin = useAdmin();
  const { pathname } = useLocation();
  return admin ? <Outlet key={admin._id + pathname} /> : <LoginPage />;
}
