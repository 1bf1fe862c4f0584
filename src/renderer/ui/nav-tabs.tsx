import type { ReactNode } from 'react';
import { NavLink, useLocation } from 'react-router-dom';
import styles from './nav-tabs.module.css';

/** Tabs that are routes. Switching keeps the query and adds nothing to the history. */
export function NavTabs({ label, tabs }: { label: string; tabs: { to: string; label: string }[] }): ReactNode {
  const { search } = useLocation();
  return (
    <nav aria-label={label} className={styles.tabs}>
      {tabs.map((tab) => (
        <NavLink key={tab.to} to={{ pathname: tab.to, search }} state="same-page" replace preventScrollReset>
          {tab.label}
        </NavLink>
      ))}
    </nav>
  );
}
