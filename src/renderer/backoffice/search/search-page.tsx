import { Search24Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import { Fragment, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useApiList } from '#renderer/api/queries.ts';
import { AccountPill, roleOf } from '#renderer/backoffice/accounts/labels.tsx';
import { dotted, None, Section } from '#renderer/backoffice/parts/items.tsx';
import { Paged, usePaging } from '#renderer/backoffice/parts/paged.tsx';
import { Person } from '#renderer/backoffice/parts/person.tsx';
import { FoundReservations } from '#renderer/backoffice/reservations/found-reservations.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { Empty } from '#renderer/ui/states.tsx';

function FoundAccounts({ q }: { q: string }): ReactNode {
  const accounts = useApiList(
    'GET /backoffice/accounts',
    { query: { ...usePaging('people'), q } },
    { keepPrevious: true },
  );
  return (
    <Section title={t`Persone`}>
      <Paged
        query={accounts}
        name="people"
        empty={<None>{t`Nessuno corrisponde. Prova con il solo cognome, o con una parte dell’email.`}</None>}
      >
        {(account) => (
          <Person
            key={account._id}
            of={account}
            detail={dotted(roleOf(account), account.email, account.phoneNumber)}
            aside={<AccountPill of={account} />}
          />
        )}
      </Paged>
    </Section>
  );
}

export function SearchPage(): ReactNode {
  const q = useSearchParams()[0].get('q')?.trim();
  return (
    <Page title={q ? t`Risultati per «${q}»` : t`Cerca`} width="wide">
      {q ? (
        <Fragment key={q}>
          <FoundAccounts q={q} />
          <FoundReservations q={q} />
        </Fragment>
      ) : (
        <Empty title={t`Chi cerchi?`} icon={<Search24Regular />}>
          {t`Scrivi in alto un nome, un’email o un telefono, oppure incolla il codice di una prenotazione o di un pagamento Stripe.`}
        </Empty>
      )}
    </Page>
  );
}
