import { Button, Input } from '@fluentui/react-components';
import { ArrowUpload20Regular, People24Regular, PersonAdd20Regular, Search20Regular } from '@fluentui/react-icons';
import { plural, t } from '@lingui/core/macro';
import { type ReactNode, useDeferredValue, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import type { Client } from '#contract/models/client.ts';
import { TEXT_LIMIT } from '#domain/limits.ts';
import * as pages from '#domain/pages.ts';
import { formatPhone } from '#domain/phone.ts';
import { useApiList } from '#renderer/api/queries.ts';
import { BlockedList } from '#renderer/entities/blocking/blocked-list.tsx';
import { NeedsServer } from '#renderer/entities/sync/needs-server.tsx';
import { WaitingMark } from '#renderer/entities/sync/waiting-mark.tsx';
import { Avatar } from '#renderer/ui/avatar.tsx';
import { ButtonLink, Chip } from '#renderer/ui/buttons.tsx';
import { formatMoment } from '#renderer/ui/format.ts';
import { Card, Row, Stack } from '#renderer/ui/layout.tsx';
import { LinkList, LinkRow } from '#renderer/ui/link-list.tsx';
import { Pill } from '#renderer/ui/notice.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { Pager } from '#renderer/ui/pager.tsx';
import { Empty, Loaded } from '#renderer/ui/states.tsx';
import { useQueryState } from '#renderer/ui/use-query-state.ts';
import { ClientDialog } from './client-dialog.tsx';
import styles from './clients.module.css';
import { ExportButton } from './export-button.tsx';
import { DuplicatesLink } from './people/duplicates-link.tsx';
import { RowDetail } from './row-detail.tsx';

function ClientRow({ client }: { client: Client }): ReactNode {
  const { _id, name, phoneNumber, email, visits, noShows, nextVisitAt } = client;
  const next = nextVisitAt && formatMoment(nextVisitAt, { day: 'numeric', month: 'short' });
  const history = visits > 0 && plural(visits, { one: '# visita', other: '# visite' });
  const pills = (
    <>
      <WaitingMark id={_id} />
      {noShows > 0 && <Pill tone="danger">{plural(noShows, { one: '# assenza', other: '# assenze' })}</Pill>}
      {next && <Pill tone="info">{t`Prossimo: ${next}`}</Pill>}
    </>
  );
  return (
    <LinkRow
      to={pages.client(_id)}
      icon={<Avatar name={name} size={40} />}
      title={name}
      detail={
        <RowDetail pills={pills}>
          {[history, phoneNumber ? formatPhone(phoneNumber) : email].filter(Boolean).join(' · ')}
        </RowDetail>
      }
      aside={<span className={styles.pills}>{pills}</span>}
    />
  );
}

export default function ClientsPage(): ReactNode {
  const [address, change] = useQueryState();
  const navigate = useNavigate();
  const [adding, setAdding] = useState(false);
  // The address follows a render behind, which would make the caret jump.
  const [typed, setTyped] = useState(address.get('q') ?? '');
  const q = useDeferredValue(typed.trim());
  const only = (['upcoming', 'noShows'] as const).find((name) => name === address.get('only'));
  const page = Number(address.get('page')) || 1;
  const clients = useApiList('GET /clients', { query: { q, only, page } }, { keepPrevious: true });
  const filters = [
    [undefined, t`Tutti`],
    ['upcoming', t`Con un appuntamento`],
    ['noShows', t`Con assenze`],
  ] as const;

  return (
    <Page
      title={t`Clienti`}
      actions={
        <>
          <NeedsServer>
            <ButtonLink to={pages.importClients} icon={<ArrowUpload20Regular />}>{t`Importa`}</ButtonLink>
          </NeedsServer>
          <Button
            appearance="primary"
            icon={<PersonAdd20Regular />}
            onClick={() => setAdding(true)}
          >{t`Nuovo cliente`}</Button>
        </>
      }
    >
      <Stack gap={3}>
        <Input
          type="search"
          aria-label={t`Cerca per nome, telefono o email`}
          placeholder={t`Cerca per nome, telefono o email`}
          contentBefore={<Search20Regular />}
          maxLength={TEXT_LIMIT.email}
          value={typed}
          onChange={(_, { value }) => {
            setTyped(value);
            change({ q: value || undefined, page: undefined });
          }}
        />
        <Row spread>
          <Row gap={2}>
            {filters.map(([name, label]) => (
              <Chip key={label} pressed={only === name} onClick={() => change({ only: name, page: undefined })}>
                {label}
              </Chip>
            ))}
          </Row>
          <Row>
            <DuplicatesLink />
            <output className="muted">
              {clients.data && plural(clients.data.total, { one: '# cliente', other: '# clienti' })}
            </output>
          </Row>
        </Row>
      </Stack>
      <Loaded query={clients} rows={6}>
        {({ items, total }) =>
          total > 0 ? (
            <>
              <LinkList>
                {items.map((client) => (
                  <ClientRow key={client._id} client={client} />
                ))}
              </LinkList>
              <Pager page={page} total={total} onChange={(next) => change({ page: next })} />
              <Row>
                <ExportButton />
              </Row>
            </>
          ) : (
            <Card>
              <Empty
                icon={<People24Regular />}
                title={q || only ? t`Nessun cliente trovato` : t`La rubrica è ancora vuota`}
              >
                {q || only
                  ? t`Prova con una parte del nome o del numero, oppure togli il filtro.`
                  : t`Chi prenota su Premura entra da sé. Gli altri li aggiungi a mano, o li importi da Excel e da Contatti Google.`}
              </Empty>
            </Card>
          )
        }
      </Loaded>
      <BlockedList />
      {(adding || address.has('new')) && (
        <ClientDialog
          onClose={() => (adding ? setAdding(false) : change({ new: undefined }))}
          onSaved={({ _id }) => void navigate(pages.client(_id), { replace: !adding })}
        />
      )}
    </Page>
  );
}
