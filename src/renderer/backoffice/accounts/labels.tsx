import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { FoundAccount } from '#contract/models/backoffice/people.ts';
import { Pill } from '#renderer/ui/notice.tsx';

export const roleOf = ({ role }: FoundAccount): string => (role === 'user' ? t`Cliente` : t`Professionista`);

export function AccountPill({ of: { status } }: { of: FoundAccount }): ReactNode {
  if (status === 'active') return null;
  return status === 'suspended' ? <Pill tone="danger">{t`Sospeso`}</Pill> : <Pill>{t`Eliminato`}</Pill>;
}
