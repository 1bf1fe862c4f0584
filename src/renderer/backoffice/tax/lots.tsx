import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { CommissionBooks, CommissionLot } from '#contract/models/backoffice/tax.ts';
import { TRANSMISSION_DAYS } from '#domain/invoices/commission.ts';
import { type Day, instantOf } from '#domain/time.ts';
import { api } from '#renderer/api/api.ts';
import { useApiList } from '#renderer/api/queries.ts';
import { dotted, Item, Items } from '#renderer/backoffice/parts/items.tsx';
import { Paged, usePaging } from '#renderer/backoffice/parts/paged.tsx';
import { QuickAction } from '#renderer/backoffice/parts/quick-action.tsx';
import { Deadline, formatStamp } from '#renderer/backoffice/parts/time.tsx';
import { formatDate } from '#renderer/ui/format.ts';
import { Row } from '#renderer/ui/layout.tsx';
import { Pill } from '#renderer/ui/notice.tsx';
import { Empty } from '#renderer/ui/states.tsx';
import { Download } from './download.tsx';

const zipOf = (id: string): Promise<File> => api.call('GET /backoffice/commission-lots/:id/zip', { params: { id } });

const packNew = async (): Promise<File> =>
  zipOf((await api.call('POST /backoffice/commission-lots', { body: {} }))._id);

const DueOn = ({ day }: { day: Day }): ReactNode => (
  <Deadline at={new Date(instantOf(day, 24 * 60 - 1)).toISOString()} />
);

function Lot({ lot }: { lot: CommissionLot }): ReactNode {
  const { _id: id, name, count, dueOn, createdAt, transmittedAt } = lot;
  const day = transmittedAt && formatDate(transmittedAt);
  const body = { isTransmitted: !transmittedAt };
  return (
    <Item
      title={<span translate="no">{name}</span>}
      detail={dotted(plural(count, { one: '# documento', other: '# documenti' }), formatStamp(createdAt))}
      aside={day ? <Pill tone="success">{t`Segnato come trasmesso: ${day}`}</Pill> : <DueOn day={dueOn} />}
    >
      <Row gap={2}>
        <Download read={() => zipOf(id)}>{t`Scarica di nuovo`}</Download>
        <QuickAction
          appearance={day ? 'subtle' : 'primary'}
          send={() => api.call('PUT /backoffice/commission-lots/:id/transmitted', { params: { id }, body })}
          doneText={day ? t`Zip rimesso tra quelli da trasmettere` : t`Zip segnato come trasmesso`}
        >
          {day ? t`Rimetti tra quelli da trasmettere` : t`Segna come trasmesso`}
        </QuickAction>
      </Row>
    </Item>
  );
}

export function Lots({ unpacked: { count, dueOn } }: Pick<CommissionBooks, 'unpacked'>): ReactNode {
  const lots = useApiList('GET /backoffice/commission-lots', { query: usePaging() }, { keepPrevious: true });
  return (
    <>
      <p className="muted">{t`Premura non invia nulla a SdI. Scarica lo zip, trasmettilo senza cambiargli nome entro ${TRANSMISSION_DAYS} giorni dalla data delle fatture, poi segnalo qui.`}</p>
      {dueOn && (
        <Items>
          <Item
            title={plural(count, { one: 'Un documento nuovo', other: '# documenti nuovi' })}
            aside={<DueOn day={dueOn} />}
          >
            <Download appearance="primary" read={packNew}>{t`Scarica lo zip per SdI`}</Download>
          </Item>
        </Items>
      )}
      <Paged
        query={lots}
        empty={
          !dueOn && (
            <Empty
              title={t`Niente da trasmettere`}
            >{t`Le fatture nascono da sole il primo del mese, e te lo scriviamo per email.`}</Empty>
          )
        }
      >
        {(lot) => <Lot key={lot._id} lot={lot} />}
      </Paged>
    </>
  );
}
