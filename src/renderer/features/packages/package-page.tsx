import { CalendarAdd20Regular } from '@fluentui/react-icons';
import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router-dom';
import type { Package } from '#contract/models/package.ts';
import * as pages from '#domain/pages.ts';
import { useNow } from '#renderer/api/config.ts';
import { useApi } from '#renderer/api/queries.ts';
import { useWholeList } from '#renderer/api/whole-list.ts';
import { EntryPill } from '#renderer/entities/agenda/entry-pill.tsx';
import { rebookingPath } from '#renderer/entities/agenda/paths.ts';
import { UnsettledNotice } from '#renderer/entities/conflict/unsettled.tsx';
import { Meter } from '#renderer/entities/package/package-row.tsx';
import { RenewalNudge } from '#renderer/entities/package/sell-button.tsx';
import { sessionLabel, tallyOf } from '#renderer/entities/package/wording.ts';
import { WaitingMark } from '#renderer/entities/sync/waiting-mark.tsx';
import { BillDetails } from '#renderer/entities/till/bill-details.tsx';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { formatDate, formatMoney, formatWhen } from '#renderer/ui/format.ts';
import { Card, Split, Stack } from '#renderer/ui/layout.tsx';
import { LinkList, LinkRow } from '#renderer/ui/link-list.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { withQuery } from '#renderer/ui/paths.ts';
import { Loaded } from '#renderer/ui/states.tsx';
import { PackageActions } from './package-actions.tsx';

function Sessions({ packageId }: { packageId: string }): ReactNode {
  return (
    <Loaded query={useWholeList('GET /reservations', { query: { packageId } })}>
      {(sessions) =>
        sessions.length > 0 && (
          <LinkList>
            {sessions.map((session) => (
              <LinkRow
                key={session._id}
                to={pages.reservation(session._id)}
                title={session.package && sessionLabel(session.package)}
                detail={
                  <>
                    {formatWhen(session.from)} <WaitingMark id={session._id} />
                  </>
                }
                aside={session.state !== 'confirmed' && <EntryPill entry={session} />}
              />
            ))}
          </LinkList>
        )
      }
    </Loaded>
  );
}

/** The series goes on from the last session, at its weekday and time. */
function BookSessions({ sold: { _id: packageId, clientId, bookable } }: { sold: Package }): ReactNode {
  const now = useNow();
  const sessions = useWholeList('GET /reservations', { query: { packageId } });
  if (sessions.isLoading) return null;
  const last = sessions.data
    ?.filter(({ state }) => state !== 'cancelled')
    .toSorted((a, b) => a.from.localeCompare(b.from))
    .at(-1);
  return (
    <ButtonLink
      to={
        last ? rebookingPath(last, now, packageId) : withQuery(pages.agenda, { newFor: clientId, package: packageId })
      }
      appearance="primary"
      icon={<CalendarAdd20Regular />}
    >
      {plural(bookable, { one: 'Fissa la seduta', other: 'Fissa le sedute' })}
    </ButtonLink>
  );
}

function PackageRecord({ sold }: { sold: Package }): ReactNode {
  const { _id: id, clientId, clientName, serviceName, sessions, bookable } = sold;
  const bill = useApi('GET /bills/:id', { params: { id } });
  const [day, price] = [formatDate(sold.soldAt), formatMoney(sold.price)];
  // A deleted client has no card.
  const hasCard = bill.data?.clientId !== null;
  return (
    <Page
      title={plural(sessions, { one: 'Pacchetto da # seduta', other: 'Pacchetto da # sedute' })}
      back={hasCard ? pages.client(clientId) : pages.packages}
      actions={bookable > 0 && hasCard && <BookSessions sold={sold} />}
      width="wide"
    >
      <UnsettledNotice place={['ids', id]} />
      <Split>
        <Stack>
          <Card as="section" gap={1} aria-label={t`Riepilogo`}>
            <h2>{serviceName}</h2>
            <p>
              {hasCard ? <Link to={pages.client(clientId)}>{clientName}</Link> : clientName} ·{' '}
              {t`venduto il ${day} a ${price}`}
            </p>
            <Meter sold={sold} />
            <p className="muted">
              {tallyOf(sold)} <WaitingMark id={id} />
            </p>
          </Card>
          {hasCard && <RenewalNudge sold={sold} />}
          <Sessions packageId={id} />
        </Stack>
        <Loaded query={bill} rows={2}>
          {(account) => (
            <Stack>
              <Card as="section" heading={t`Pagamenti`} gap={3}>
                <BillDetails bill={account} />
              </Card>
              {hasCard && <PackageActions sold={sold} bill={account} />}
            </Stack>
          )}
        </Loaded>
      </Split>
    </Page>
  );
}

export default function PackagePage(): ReactNode {
  const { id = '' } = useParams();
  return (
    <Loaded query={useApi('GET /packages/:id', { params: { id } })} pageTitle={t`Pacchetto`}>
      {(sold) => <PackageRecord key={id} sold={sold} />}
    </Loaded>
  );
}
