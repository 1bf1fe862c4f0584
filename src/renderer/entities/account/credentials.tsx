import { Key24Regular, Mail24Regular, ShieldLock24Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useUser } from '#renderer/api/session.ts';
import { LinkList, LinkRow } from '#renderer/ui/link-list.tsx';

/** The ways to change what the account logs in with. */
export function Credentials({ email }: { email: string }): ReactNode {
  const isProfessional = useUser()?.role === 'professional';
  return (
    <LinkList>
      <LinkRow to="/email" icon={<Mail24Regular />} title={t`Indirizzo email`} detail={email} />
      <LinkRow to="/change-password" icon={<Key24Regular />} title={t`Cambia password`} />
      <LinkRow
        to={isProfessional ? '/professional/security' : '/security'}
        icon={<ShieldLock24Regular />}
        title={t`Sicurezza e accessi`}
      />
    </LinkList>
  );
}

export const useProfilePath = (): string =>
  useUser()?.role === 'professional' ? '/professional/profile/registry' : '/profile';
