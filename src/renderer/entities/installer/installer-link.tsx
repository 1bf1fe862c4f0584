import { ArrowDownload24Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { NavLink } from 'react-router-dom';
import * as pages from '#domain/pages.ts';
import { LinkList, LinkRow } from '#renderer/ui/link-list.tsx';
import { useInstallers } from './use-installers.ts';

/** For the side navigation or, as a row, a page. Only on a computer that can run the app. */
export function InstallerLink({ isRow }: { isRow?: boolean }): ReactNode {
  if (!useInstallers()?.suited.length) return null;
  return isRow ? (
    <LinkList>
      <LinkRow
        to={pages.installer}
        icon={<ArrowDownload24Regular />}
        title={t`App per il computer`}
        detail={t`Funziona anche senza internet`}
      />
    </LinkList>
  ) : (
    <NavLink to={pages.installer}>
      <ArrowDownload24Regular />
      {t`Scarica l’app`}
    </NavLink>
  );
}
