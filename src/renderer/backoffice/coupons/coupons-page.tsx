import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { FoundAccount, Party } from '#contract/models/backoffice/people.ts';
import * as pages from '#domain/backoffice-pages.ts';
import { api } from '#renderer/api/api.ts';
import { useApiList } from '#renderer/api/queries.ts';
import { Opened, OpenedOn, Opens } from '#renderer/backoffice/parts/actions.tsx';
import { ReasonDialog } from '#renderer/backoffice/parts/dialogs.tsx';
import { Item, None, Section, Tile } from '#renderer/backoffice/parts/items.tsx';
import { Paged, usePaging } from '#renderer/backoffice/parts/paged.tsx';
import { Pill } from '#renderer/ui/notice.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { Empty } from '#renderer/ui/states.tsx';
import { CouponDialog } from './coupon-dialog.tsx';

function Coupons({ of, empty }: { of?: Party; empty: ReactNode }): ReactNode {
  const list = of ? 'coupons' : undefined;
  const coupons = useApiList(
    'GET /backoffice/coupons',
    { query: { ...usePaging(list), accountId: of?._id } },
    { keepPrevious: true },
  );
  return (
    <>
      <Paged query={coupons} name={list} empty={empty}>
        {({ _id, code, percent, status, customer }) => (
          <Item
            key={_id}
            icon={
              <Tile>
                <small>{percent}%</small>
              </Tile>
            }
            title={of ? code : <Link to={pages.account(customer._id)}>{customer.name}</Link>}
            detail={!of && code}
            aside={
              status === 'unused' ? (
                <Opens action="remove-coupon" on={_id} appearance="subtle">{t`Ritira il coupon`}</Opens>
              ) : (
                <Pill>{status === 'held' ? t`In una prenotazione da pagare` : t`Usato`}</Pill>
              )
            }
          />
        )}
      </Paged>
      <Opened action="give-coupon">
        <CouponDialog customer={of} />
      </Opened>
      <OpenedOn action="remove-coupon" among={coupons.data?.items}>
        {({ _id: id, percent, customer: { name } }) => (
          <ReasonDialog
            keepAs={`remove-coupon-${id}`}
            title={t`Ritirare il coupon?`}
            confirmLabel={t`Ritira il coupon`}
            danger
            send={(reason) => api.call('POST /backoffice/coupons/:id/removal', { params: { id }, body: { reason } })}
            doneText={t`Coupon ritirato`}
          >
            <p>{t`${name} non avrà più lo sconto del ${percent}%.`}</p>
          </ReasonDialog>
        )}
      </OpenedOn>
    </>
  );
}

export function CouponsPage(): ReactNode {
  return (
    <Page
      title={t`Coupon`}
      width="wide"
      actions={<Opens action="give-coupon" appearance="primary">{t`Regala un coupon`}</Opens>}
    >
      <Coupons
        empty={
          <Empty
            title={t`Nessun coupon`}
          >{t`Un coupon è un modo per scusarsi o ringraziare: regalane uno a un cliente.`}</Empty>
        }
      />
    </Page>
  );
}

export function CouponsOf({ account }: { account: FoundAccount }): ReactNode {
  return (
    <Section
      title={t`Coupon`}
      action={account.status === 'active' && <Opens action="give-coupon">{t`Regala un coupon`}</Opens>}
    >
      <Coupons of={account} empty={<None>{t`Nessun coupon`}</None>} />
    </Section>
  );
}
