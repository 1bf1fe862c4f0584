import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useApiList } from '#renderer/api/queries.ts';
import { Section } from '#renderer/backoffice/parts/items.tsx';
import { Paged, useFilter, usePaging } from '#renderer/backoffice/parts/paged.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { Empty } from '#renderer/ui/states.tsx';
import { CaseRow } from './case-row.tsx';

export function CasesPage(): ReactNode {
  const [status, chips] = useFilter([
    ['waiting', t`Da decidere`],
    ['open', t`Tutte le aperte`],
    ['closed', t`Chiuse`],
  ]);
  const cases = useApiList('GET /backoffice/cases', { query: { ...usePaging(), status } }, { keepPrevious: true });
  return (
    <Page
      title={t`Segnalazioni`}
      width="wide"
      lead={t`Visite non svolte, assenze contestate, contestazioni della carta, recensioni e profili.`}
    >
      {chips}
      <Paged
        query={cases}
        empty={
          <Empty title={t`Nessuna segnalazione`}>
            {status === 'waiting' && t`Quelle che aspettano una risposta dalle parti o dalla banca sono tra le aperte.`}
          </Empty>
        }
      >
        {(each) => <CaseRow key={each._id} of={each} />}
      </Paged>
    </Page>
  );
}

/** Those of an account or a reservation, if it has any. */
export function CasesOf({ id }: { id: string }): ReactNode {
  const cases = useApiList(
    'GET /backoffice/cases',
    { query: { ...usePaging('cases'), status: 'all', of: id } },
    { keepPrevious: true },
  );
  if (cases.isPending || cases.data?.total === 0) return null;
  return (
    <Section title={t`Segnalazioni`}>
      <Paged query={cases} name="cases" empty={null}>
        {(each) => <CaseRow key={each._id} of={each} />}
      </Paged>
    </Section>
  );
}
