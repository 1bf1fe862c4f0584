import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { ItemOf } from '#contract/client.ts';
import * as pages from '#domain/backoffice-pages.ts';
import type { CheckStatus } from '#domain/register/check.ts';
import { ORDER_NAMES } from '#domain/register/orders.ts';
import { useApi, useApiList } from '#renderer/api/queries.ts';
import { dotted, Item, Items, Section } from '#renderer/backoffice/parts/items.tsx';
import { Paged, useFilter, usePaging } from '#renderer/backoffice/parts/paged.tsx';
import { Deadline } from '#renderer/backoffice/parts/time.tsx';
import { Avatar } from '#renderer/ui/avatar.tsx';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { Pill } from '#renderer/ui/notice.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { Empty } from '#renderer/ui/states.tsx';

export type Entry = ItemOf<'GET /backoffice/registrations'>;

const statuses = (): Record<CheckStatus, string> => ({
  pending: t`Da verificare`,
  missing: t`Dati mancanti`,
  approved: t`Iscrizione verificata`,
  refused: t`Iscrizione respinta`,
  withdrawn: t`Verifica ritirata`,
});

export function Standing({ of: { status, isHidden, listedUntil } }: { of: Entry }): ReactNode {
  return (
    <>
      <Pill tone={status === 'approved' ? 'success' : status === 'pending' ? 'warning' : 'neutral'}>
        {statuses()[status]}
      </Pill>
      {isHidden ? <Pill>{t`Non compare nella ricerca`}</Pill> : listedUntil && <Deadline at={listedUntil} />}
    </>
  );
}

function EntryRow({ of }: { of: Entry }): ReactNode {
  return (
    <Item
      to={pages.registration(of._id)}
      icon={<Avatar name={of.name} size={40} />}
      title={of.name}
      detail={dotted(of.order ? ORDER_NAMES[of.order] : of.category, of.area, of.number)}
      aside={<Standing of={of} />}
    />
  );
}

export function RegistrationsPage(): ReactNode {
  const { pending, ...others } = statuses();
  const [status, chips] = useFilter([['pending', pending], ...(Object.entries(others) as [CheckStatus, string][])]);
  const entries = useApiList(
    'GET /backoffice/registrations',
    { query: { ...usePaging(), status } },
    { keepPrevious: true },
  );
  return (
    <Page
      title={t`Iscrizioni all’albo`}
      width="wide"
      lead={t`Chi esercita una professione sanitaria indica ordine e numero, e tu li confronti con l’albo.`}
    >
      {chips}
      <Paged
        query={entries}
        empty={
          <Empty title={t`Nessuna iscrizione qui`} action={<ButtonLink to={pages.catalogue}>{t`Catalogo`}</ButtonLink>}>
            {t`La chiediamo nelle categorie che il catalogo segna come professioni sanitarie.`}
          </Empty>
        }
      >
        {(entry) => <EntryRow key={entry._id} of={entry} />}
      </Paged>
    </Page>
  );
}

/** Most professionals have none, which the server answers with a 404. */
export function RegistrationOf({ id }: { id: string }): ReactNode {
  const { data } = useApi('GET /backoffice/registrations/:id', { params: { id } });
  return (
    data && (
      <Section title={t`Iscrizione all’albo`}>
        <Items>
          <EntryRow of={data} />
        </Items>
      </Section>
    )
  );
}
