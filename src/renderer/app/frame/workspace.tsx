import { t } from '@lingui/core/macro';
import { type ReactNode, Suspense } from 'react';
import { Link, Outlet, useLocation } from 'react-router-dom';
import * as pages from '#domain/pages.ts';
import { InstallerLink } from '#renderer/entities/installer/installer-link.tsx';
import { InvoicingHost } from '#renderer/entities/invoice/invoicing-host.tsx';
import { usePhoneScanNews } from '#renderer/entities/phone/scan-news.ts';
import { OfflineMark } from '#renderer/entities/sync/offline-mark.tsx';
import { ServerGate } from '#renderer/entities/sync/server-gate.tsx';
import { OutboxTrouble } from '#renderer/entities/sync/outbox-trouble.tsx';
import { LastSynced, SyncNotice } from '#renderer/entities/sync/sync-status.tsx';
import { allSections, type Section, useWorkspaceSections } from '#renderer/entities/workspace/sections.ts';
import { NavTabs } from '#renderer/ui/nav-tabs.tsx';
import { isOneOf } from '#renderer/ui/paths.ts';
import { Waiting } from './waiting.tsx';
import styles from './workspace.module.css';

const holds = ({ to, also = [], tabs = [{ to, label: '' }], exact }: Section, pathname: string): boolean =>
  exact ? pathname === to : tabs.some((tab) => pathname.startsWith(tab.to)) || isOneOf(also, pathname);

function titleOf(pathname: string): string | undefined {
  if (pathname === pages.workspaceNotifications) return t`Notifiche`;
  const screens = allSections().flatMap((each) => each.tabs ?? [each]);
  return screens.find(({ to }) => to === pathname)?.label;
}

function SectionTabs({ pathname }: { pathname: string }): ReactNode {
  const section = allSections().find(({ tabs }) => tabs?.some(({ to }) => to === pathname));
  return (
    section?.tabs && (
      <div className={`${styles.tabs} no-print`}>
        <NavTabs
          label={section.label}
          tabs={section.tabs.map((tab) => ({ ...tab, mark: <OfflineMark to={tab.to} isBrief /> }))}
          areScreens
        />
      </div>
    )
  );
}

/** The professional's screens, beside their navigation. On a phone the header's menu stands in for it. */
export default function Workspace(): ReactNode {
  const { pathname } = useLocation();
  const groups = useWorkspaceSections();
  usePhoneScanNews();
  return (
    <div className={styles.workspace}>
      <div className={`${styles.side} no-print`}>
        <nav aria-label={t`Area professionale`}>
          <LastSynced />
          {groups.map(({ title, sections }) => (
            <div key={title}>
              <small>{title}</small>
              <ul aria-label={title}>
                {sections.map((section) => (
                  <li key={section.to}>
                    <Link to={section.to} aria-current={holds(section, pathname) ? 'page' : undefined}>
                      <section.Icon />
                      {section.label}
                      <OfflineMark to={section.to} isBrief />
                    </Link>
                  </li>
                ))}
              </ul>
            </div>
          ))}
          <InstallerLink />
        </nav>
      </div>
      <div className={styles.screen} data-content tabIndex={-1}>
        <SyncNotice />
        <OutboxTrouble />
        <SectionTabs pathname={pathname} />
        <ServerGate title={titleOf(pathname)}>
          <Suspense fallback={<Waiting />}>
            <Outlet />
          </Suspense>
        </ServerGate>
        <InvoicingHost />
      </div>
    </div>
  );
}
