import { type ReactNode, useEffect, useRef } from 'react';
import { NavLink, useLocation } from 'react-router-dom';
import styles from './nav-tabs.module.css';

interface NavTabsProps {
  label: string;
  /** `end`: the other tabs lie below this one's path. */
  tabs: { to: string; label: string; end?: boolean; mark?: ReactNode }[];
  /** Each is a screen of its own, which opens as by any link. */
  areScreens?: boolean;
}

/** Tabs that are routes. Within one screen, switching keeps the query and adds nothing to the history. */
export function NavTabs({ label, tabs, areScreens }: NavTabsProps): ReactNode {
  const { pathname, search } = useLocation();
  const nav = useRef<HTMLElement>(null);
  useEffect(() => {
    // On a phone they may not all fit. `scrollIntoView` would move the page too.
    const [all, open] = [nav.current, nav.current?.querySelector('[aria-current]')?.getBoundingClientRect()];
    if (all && open) all.scrollLeft += open.left + open.width / 2 - innerWidth / 2;
  }, [pathname]);
  const inPlace = !areScreens && { state: 'same-page', replace: true, preventScrollReset: true };
  return (
    <nav ref={nav} aria-label={label} className={styles.tabs}>
      {tabs.map((tab) => (
        <NavLink key={tab.to} to={{ pathname: tab.to, search: areScreens ? '' : search }} end={tab.end} {...inPlace}>
          {tab.label}
          {tab.mark}
        </NavLink>
      ))}
    </nav>
  );
}
