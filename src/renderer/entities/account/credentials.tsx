import { Key24Regular, Mail24Regular, ShieldLock24Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import * as pages from '#domain/pages.ts';
import { useUser } from '#renderer/api/session.ts';
import { LinkList, LinkRow } from '#renderer/ui/link-list.tsx';

/** The ways to change what the account logs in with. */
export function Credentials({ email }: { email: string }): ReactNode {
  const isProfessional = useUser()?.role === 'professional';
  return (
    <LinkList>
      <LinkRow to={pages.email} icon={<Mail24Regular />} title={t`Indirizzo email`} detail={email} />
      <LinkRow to={pages.changePassword} icon={<Key24Regular />} title={t`Cambia password`} />
      <LinkRow
        to={isProfessional ? pages.workspaceSecurity : pages.security}
        icon={<ShieldLock24Regular />}
        title={t`Sicurezza e accessi`}
      />
    </LinkList>
  );
}

export const useProfilePath = (): string => (useUser()?.role === 'professional' ? pages.registry : pages.profile);
