import { CalendarAdd20Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import type { Client } from '#contract/models/client.ts';
import * as pages from '#domain/pages.ts';
import { useIsOffline } from '#renderer/api/desktop-status.ts';
import { useApi } from '#renderer/api/queries.ts';
import { BlockClient } from '#renderer/entities/blocking/block-button.tsx';
import { LoadedRecord, UnsettledNotice } from '#renderer/entities/conflict/unsettled.tsx';
import { MissingNotes, useLacksNotes } from '#renderer/entities/sync/copy-limits.tsx';
import { WaitingMark } from '#renderer/entities/sync/waiting-mark.tsx';
import { ClientBills } from '#renderer/entities/till/open-bills.tsx';
import { ClientPackages } from '#renderer/entities/package/client-packages.tsx';
import { useSellsPackages } from '#renderer/entities/workspace/tools.ts';
import { Avatar } from '#renderer/ui/avatar.tsx';
import { MailSwitch } from '#renderer/entities/reminders/mail-switch.tsx';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { formatDate } from '#renderer/ui/format.ts';
import { Card, Row, Stack } from '#renderer/ui/layout.tsx';
import { Pill } from '#renderer/ui/notice.tsx';
import { Page } from '#renderer/ui/page.tsx';
import styles from './client-page.module.css';
import { OwnStanding } from './own-standing.tsx';
import { ContactDetails } from './contact-details.tsx';
import { DeleteClient } from './delete-client.tsx';
import { Figures } from './figures.tsx';
import { Family } from './people/family.tsx';
import { MergeOrSeparate, SuggestedDuplicate } from './people/same-person.tsx';
import { RecordTabs } from './record-tabs.tsx';
import { StandingNote } from './standing-note.tsx';

function Header({ client }: { client: Client }): ReactNode {
  const { name } = client;
  return (
    <Row spread>
      <div className={styles.identity}>
        <Avatar name={name} size={64} />
        <div>
          <h1>{name}</h1>
          {client.hasAccount && <Pill tone="info">{t`Prenota su Premura`}</Pill>} <WaitingMark id={client._id} />
        </div>
      </div>
      <ButtonLink
        to={`${pages.agenda}?newFor=${client._id}`}
        appearance="primary"
        icon={<CalendarAdd20Regular />}
      >{t`Nuovo appuntamento`}</ButtonLink>
    </Row>
  );
}

/** Who they are, and who books or pays for them. */
function Person({ client }: { client: Client }): ReactNode {
  return (
    <Card>
      <ContactDetails client={client} />
      <Family clientId={client._id} />
      <hr />
      {useLacksNotes() ? <MissingNotes /> : <StandingNote client={client} />}
    </Card>
  );
}

/** How they book and what they are told: seldom changed. */
function Arrangements({ client }: { client: Client }): ReactNode {
  return (
    <Card>
      {useIsOffline() ? (
        <small className="muted">{t`Per gli avvisi per email e per queste azioni serve la connessione.`}</small>
      ) : (
        <>
          <MailSwitch client={client} />
          <OwnStanding clientId={client._id} />
        </>
      )}
      <hr />
      <Stack gap={0} className={styles.rareActions}>
        <MergeOrSeparate client={client} />
        <BlockClient client={client} />
        <DeleteClient client={client} />
      </Stack>
    </Card>
  );
}

/** What they owe and have paid for, then their visits. */
function Activity({ client }: { client: Client }): ReactNode {
  const { lastVisitAt } = client;
  const sellsPackages = useSellsPackages();
  return (
    <Stack gap={5} className={styles.activity}>
      <SuggestedDuplicate client={client} />
      <Figures
        figures={[
          [t`Visite svolte`, client.visits],
          [t`Assenze`, client.noShows],
          [t`Ultima visita`, lastVisitAt ? formatDate(lastVisitAt) : '–'],
        ]}
      />
      <ClientBills clientId={client._id} />
      {sellsPackages && <ClientPackages client={client} />}
      <RecordTabs clientId={client._id} />
    </Stack>
  );
}

function ClientRecord({ client }: { client: Client }): ReactNode {
  return (
    <Page title={client.name} back={pages.clients} header={<Header client={client} />} width="wide">
      <UnsettledNotice place={['ids', client._id]} />
      <div className={styles.sections}>
        <Person client={client} />
        <Activity client={client} />
        <Arrangements client={client} />
      </div>
    </Page>
  );
}

export default function ClientPage(): ReactNode {
  const { id = '' } = useParams();
  return (
    <LoadedRecord id={id} query={useApi('GET /clients/:id', { params: { id } })} pageTitle={t`Cliente`}>
      {(client) => <ClientRecord key={id} client={client} />}
    </LoadedRecord>
  );
}
