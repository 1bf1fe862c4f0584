import { t } from '@lingui/core/macro';
import { type ReactNode, Suspense, useRef } from 'react';
import { Outlet, useMatch } from 'react-router-dom';
import * as pages from '#domain/pages.ts';
import { useUser } from '#renderer/api/session.ts';
import { platform } from '#renderer/platform/index.ts';
import { optional } from '#renderer/ui/optional.ts';
import { Toaster } from '#renderer/ui/toaster.tsx';
import { Footer } from './footer.tsx';
import styles from './frame.module.css';
import { Header } from './header.tsx';
import { useArrival } from './use-arrival.ts';
import { useFocusRescue } from './use-focus-rescue.ts';
import { Waiting } from './waiting.tsx';

const EmailPrompt = optional(() => import('#renderer/entities/account/email-prompt.tsx'));
const WebUpkeep = optional(() => import('./web-upkeep.tsx'));

export function Frame(): ReactNode {
  const main = useRef<HTMLElement>(null);
  const footless = useMatch(pages.changeReservation(':id'));
  const user = useUser();
  useArrival(main);
  useFocusRescue(main);
  const skip = (): void => (main.current?.querySelector<HTMLElement>('[data-content]') ?? main.current)?.focus();

  return (
    <>
      <button type="button" className={styles.skip} onClick={skip}>{t`Vai al contenuto`}</button>
      <Header />
      <main ref={main} tabIndex={-1} className={styles.main}>
        <Suspense>{user && <EmailPrompt />}</Suspense>
        <Suspense fallback={<Waiting />}>
          <Outlet />
        </Suspense>
      </main>
      {!footless && <Footer />}
      <Toaster />
      <Suspense>{user && !platform.desktop && <WebUpkeep user={user} />}</Suspense>
    </>
  );
}
