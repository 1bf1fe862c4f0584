import {
  Building20Regular,
  Location20Regular,
  Mail20Regular,
  Phone20Regular,
  Receipt20Regular,
} from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useConfig } from '#renderer/api/config.ts';
import { Fact, Facts } from '#renderer/ui/facts.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import { type Clause, LegalPage } from './legal-page.tsx';

export default function CompanyPage(): ReactNode {
  const { company } = useConfig();
  const mailboxes: [label: string, address: string][] = [
    [t`Informazioni`, company.infoEmail],
    [t`Assistenza`, company.supportEmail],
    [t`Privacy e questioni legali`, company.legalEmail],
  ];
  const credits: Clause = [
    t`Fonti`,
    t`I nomi dei comuni vengono dall’ISTAT (licenza CC BY 3.0 IT), le loro posizioni da GeoNames (licenza CC BY 4.0).`,
  ];
  return (
    <LegalPage title={t`Dati societari`} clauses={[credits]}>
      <Card>
        <Facts>
          <Fact icon={<Building20Regular />} label={t`Ragione sociale`}>
            {company.name}
          </Fact>
          <Fact icon={<Location20Regular />} label={t`Sede legale`}>
            {company.address}
          </Fact>
          <Fact icon={<Receipt20Regular />} label={t`Partita IVA`}>
            {company.vatNumber}
          </Fact>
          {mailboxes.map(([label, address]) => (
            <Fact key={label} icon={<Mail20Regular />} label={label}>
              <a href={`mailto:${address}`}>{address}</a>
            </Fact>
          ))}
          {company.supportPhone && (
            <Fact icon={<Phone20Regular />} label={t`Telefono`}>
              {company.supportPhone}
            </Fact>
          )}
        </Facts>
      </Card>
    </LegalPage>
  );
}
