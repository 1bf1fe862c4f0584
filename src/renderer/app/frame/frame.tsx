import { t } from '@lingui/core/macro';
import { lazy, type ReactNode, Suspense, useRef } from 'react';
import { Outlet, useLocation, useMatch } from 'react-router-dom';
import { useUser } from '#renderer/api/session.ts';
import { ErrorBoundary } from '#renderer/app/error-boundary.tsx';
import { Loading } from '#renderer/ui/states.tsx';
import { Toaster } from '#renderer/ui/toaster.tsx';
import { Footer } from './footer.tsx';
import styles from './frame.module.css';
import { Header } from './header.tsx';
import { useArrival } from './use-arrival.ts';

// A visitor never loads it, and no screen fails for the lack of it.
const EmailPrompt = lazy(() =>
  import('#renderer/entities/account/email-prompt.tsx').catch(() => ({ default: (): ReactNode => null })),
);

export function Frame(): ReactNode {
  const main = useRef<HTMLElement>(null);
  const { pathname } = useLocation();
  const footless = useMatch('/professional/reservations/:id/change');
  const user = useUser();
  useArrival(main);
  const skip = (): void => (main.current?.querySelector<HTMLElement>('[data-content]') ?? main.current)?.focus();

  return (
    <>
      <button type="button" className={styles.skip} onClick={skip}>{t`Vai al contenuto`}</button>
      <Header />
      <main ref={main} tabIndex={-1} className={styles.main}>
        <Suspense>{user && <EmailPrompt />}</Suspense>
        <ErrorBoundary resetKey={pathname}>
          <Suspense
            fallback={
              <div className={styles.waiting}>
                <Loading />
              </div>
            }
          >
            <Outlet />
          </Suspense>
        </ErrorBoundary>
      </main>
      {!footless && <Footer />}
      <Toaster />
    </>
  );
}
