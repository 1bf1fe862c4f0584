import {
  Briefcase20Regular,
  ContactCard20Regular,
  NumberSymbol20Regular,
  Ribbon20Regular,
} from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import * as pages from '#domain/backoffice-pages.ts';
import { ORDER_NAMES } from '#domain/register/orders.ts';
import { useApi } from '#renderer/api/queries.ts';
import { AuditOf } from '#renderer/backoffice/audit/audit-page.tsx';
import { dotted, Item, Items, Section } from '#renderer/backoffice/parts/items.tsx';
import { Person } from '#renderer/backoffice/parts/person.tsx';
import { Fact, Facts } from '#renderer/ui/facts.tsx';
import { Card, Row, Split, Stack } from '#renderer/ui/layout.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { Loaded } from '#renderer/ui/states.tsx';
import { Check } from './check.tsx';
import { type Entry, Standing } from './registrations-page.tsx';

function Claim({ of }: { of: Entry }): ReactNode {
  const { order, area, number, fiscalCode, category, profession, city } = of;
  return (
    <Card as="section" heading={t`Che cosa dichiara`}>
      <Facts>
        <Fact icon={<Ribbon20Regular />} label={t`Ordine`}>
          <span translate="no">{order ? dotted(ORDER_NAMES[order], area) : '–'}</span>
        </Fact>
        <Fact icon={<NumberSymbol20Regular />} label={t`Numero di iscrizione`}>
          {number ?? '–'}
        </Fact>
        <Fact icon={<ContactCard20Regular />} label={t`Codice fiscale`}>
          <span translate="no">{fiscalCode ?? '–'}</span>
        </Fact>
        <Fact icon={<Briefcase20Regular />} label={category}>
          {dotted(profession, city)}
        </Fact>
      </Facts>
    </Card>
  );
}

function Registration({ entry }: { entry: Entry }): ReactNode {
  const { name, approved, status, message, sameNumber } = entry;
  const lead = (
    <Row gap={2}>
      <Standing of={entry} />
    </Row>
  );
  return (
    <Page title={t`Iscrizione di ${name}`} lead={lead} back={pages.registrations} width="wide">
      <Split>
        <Stack gap={5}>
          <Items>
            <Person of={entry} detail={entry.email} />
          </Items>
          <Claim of={entry} />
          {approved && status !== 'approved' && (
            <Notice title={t`In passato era stata verificata con altri dati, o con un altro nome o titolo`}>
              {dotted(ORDER_NAMES[approved.order], approved.area, approved.number)}
            </Notice>
          )}
          {message && (
            <Notice title={t`L’ultimo messaggio che ha ricevuto`}>
              <p className="written">{message}</p>
            </Notice>
          )}
          {sameNumber.length > 0 && (
            <Section title={t`Hanno indicato lo stesso numero`}>
              <Items>
                {sameNumber.map((other) => (
                  <Item key={other._id} to={pages.registration(other._id)} title={other.name} detail={other.area} />
                ))}
              </Items>
            </Section>
          )}
          <AuditOf subject={entry._id} />
        </Stack>
        <Check entry={entry} />
      </Split>
    </Page>
  );
}

export function RegistrationPage(): ReactNode {
  const { id = '' } = useParams();
  return (
    <Loaded query={useApi('GET /backoffice/registrations/:id', { params: { id } })} pageTitle={t`Iscrizione all’albo`}>
      {(entry) => <Registration entry={entry} />}
    </Loaded>
  );
}
