import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import * as pages from '#domain/pages.ts';
import { useUser } from '#renderer/api/session.ts';
import { Page } from '#renderer/ui/page.tsx';
import { LoginsCard } from './logins-card.tsx';
import { SecondFactorCard } from './second-factor-card.tsx';

export default function SecurityPage(): ReactNode {
  const isProfessional = useUser()?.role === 'professional';
  return (
    <Page title={t`Sicurezza e accessi`} back={isProfessional ? undefined : pages.profile} width="narrow">
      {isProfessional && <SecondFactorCard />}
      <LoginsCard />
    </Page>
  );
}
