import { Alert24Regular, Dismiss24Regular, Navigation24Regular, Person24Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import { type ReactNode, Suspense } from 'react';
import { Link, NavLink, useMatch } from 'react-router-dom';
import * as pages from '#domain/pages.ts';
import { homeOf, useUser } from '#renderer/api/session.ts';
import { useUnreadCount } from '#renderer/entities/notification/unread-count.ts';
import { Logo } from '#renderer/ui/logo.tsx';
import { optional } from '#renderer/ui/optional.ts';
import { useGoBack } from '#renderer/ui/use-go-back.ts';
import styles from './header.module.css';
import { SandboxBanner } from './sandbox-banner.tsx';

// A visitor sees neither.
const Desk = optional(() => import('./desk.tsx'));
const UnreadBadge = optional(() => import('./unread-badge.tsx'));

function Bell({ to }: { to: string }): ReactNode {
  const unread = useUnreadCount();
  return (
    <Link to={to} className={styles.icon} aria-label={unread ? t`Notifiche: ${unread} da leggere` : t`Notifiche`}>
      <Alert24Regular />
      <Suspense>{unread > 0 && <UnreadBadge count={unread} />}</Suspense>
    </Link>
  );
}

export function Header(): ReactNode {
  const user = useUser();
  const menuOpen = useMatch(pages.menu);
  const closeMenu = useGoBack(pages.home);
  const isProfessional = user?.role === 'professional';
  const profile = isProfessional ? pages.business : pages.profile;

  return (
    <header className={`${styles.header} no-print`}>
      <nav aria-label={t`Principale`} className={styles.bar} data-full={isProfessional ? '' : undefined}>
        <Link to={homeOf(user)} className={styles.home}>
          <Logo />
        </Link>
        <Suspense>{isProfessional && <Desk key={user._id} />}</Suspense>
        <div className={styles.links}>
          {!user && <NavLink to={pages.howItWorks}>{t`Come funziona`}</NavLink>}
          {!user && <NavLink to={pages.landing}>{t`Per i professionisti`}</NavLink>}
          {user?.role === 'user' && <NavLink to={pages.appointments}>{t`I tuoi appuntamenti`}</NavLink>}
          {user?.role === 'user' && <NavLink to={pages.favourites}>{t`I tuoi preferiti`}</NavLink>}
        </div>
        {user && <Bell to={isProfessional ? pages.workspaceNotifications : pages.notifications} />}
        <Link
          to={user ? profile : pages.login}
          className={styles.icon}
          aria-label={user ? t`Il tuo profilo` : t`Accedi o registrati`}
        >
          <Person24Regular />
        </Link>
        {menuOpen ? (
          <button type="button" className={styles.icon} aria-label={t`Chiudi il menu`} onClick={closeMenu}>
            <Dismiss24Regular />
          </button>
        ) : (
          <Link to={pages.menu} className={styles.icon} aria-label={t`Menu`}>
            <Navigation24Regular />
          </Link>
        )}
      </nav>
      <SandboxBanner />
    </header>
  );
}
