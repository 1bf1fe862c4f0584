import { People24Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import { PAGE_SIZE } from '#domain/limits.ts';
import * as pages from '#domain/pages.ts';
import { useApiList } from '#renderer/api/queries.ts';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { Card, Grid, Row, Stack } from '#renderer/ui/layout.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { Pager } from '#renderer/ui/pager.tsx';
import { Empty, Loaded } from '#renderer/ui/states.tsx';
import { ClientBrief } from './client-brief.tsx';
import { MergeDialog, type Pair } from './merge-dialog.tsx';
import { reasonLabel, SuggestionButtons } from './suggestion.tsx';

export default function DuplicatesPage(): ReactNode {
  const [page, setPage] = useState(1);
  const [merging, setMerging] = useState<Pair>();
  const duplicates = useApiList('GET /client-duplicates', { query: { page } }, { keepPrevious: true });
  // The list shrinks as it is worked through.
  const lastPage = Math.max(1, Math.ceil((duplicates.data?.total ?? Infinity) / PAGE_SIZE.default));
  if (page > lastPage) setPage(lastPage);
  return (
    <Page
      title={t`Possibili doppioni`}
      lead={t`Schede che potrebbero essere della stessa persona. Unendole non perdi nulla.`}
      back={pages.clients}
    >
      <Loaded query={duplicates}>
        {({ items, total }) =>
          total === 0 ? (
            <Card>
              <Empty
                icon={<People24Regular />}
                title={t`Nessun doppione`}
                action={<ButtonLink to={pages.clients}>{t`Torna ai clienti`}</ButtonLink>}
              >{t`Se ne trovi uno tu, apri la sua scheda e scegli «Unisci a un altro cliente».`}</Empty>
            </Card>
          ) : (
            <>
              <Stack as="ul">
                {items.map((duplicate) => {
                  const { reason, client, other } = duplicate;
                  return (
                    <Card as="li" key={client._id + other._id} gap={3}>
                      <Grid gap={3}>
                        <ClientBrief client={client} isLinked />
                        <ClientBrief client={other} isLinked />
                      </Grid>
                      <Row spread>
                        <span className="muted">{reasonLabel(reason)}</span>
                        <SuggestionButtons duplicate={duplicate} onMerge={() => setMerging([client, other])} />
                      </Row>
                    </Card>
                  );
                })}
              </Stack>
              <Pager page={page} total={total} onChange={setPage} />
            </>
          )
        }
      </Loaded>
      {merging && <MergeDialog pair={merging} onClose={() => setMerging(undefined)} />}
    </Page>
  );
}
