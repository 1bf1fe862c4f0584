import { plural, t } from '@lingui/core/macro';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { ResultOf } from '#contract/client.ts';
import type { AccountRecord } from '#contract/models/backoffice/people.ts';
import { api } from '#renderer/api/api.ts';
import { useApi } from '#renderer/api/queries.ts';
import { Opened, Opens, useCloseDialog } from '#renderer/backoffice/parts/actions.tsx';
import { ReasonDialog } from '#renderer/backoffice/parts/dialogs.tsx';
import { useSeenAmount } from '#renderer/backoffice/parts/seen-amount.tsx';
import { formatMoney } from '#renderer/ui/format.ts';
import { Modal } from '#renderer/ui/modal.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { Loaded } from '#renderer/ui/states.tsx';

type Effects = ResultOf<'GET /backoffice/accounts/:id/suspension'>;

export const useSuspensionEffects = (id: string): UseQueryResult<Effects> =>
  useApi('GET /backoffice/accounts/:id/suspension', { params: { id } });

/** Of suspending a professional. */
export function SuspensionEffects({
  of: { visitsToCancel, amountToRefund, directBookings },
}: {
  of: Effects;
}): ReactNode {
  const amount = formatMoney(amountToRefund);
  const visits = plural(visitsToCancel, { one: '# visita pagata', other: '# visite pagate' });
  return (
    <Notice
      tone="warning"
      title={visitsToCancel > 0 ? t`Annulli ${visits} e rimborsi ${amount}` : t`Non ha visite pagate in programma`}
    >
      <p>{t`Non potrà più accedere e sparirà dalla ricerca.`}</p>
      {visitsToCancel > 0 && <p>{t`I clienti vengono avvisati, e le visite annullate non tornano.`}</p>}
      {directBookings > 0 && (
        <p>
          {plural(directBookings, {
            one: 'Resta # appuntamento preso fuori da Premura.',
            other: 'Restano # appuntamenti presi fuori da Premura.',
          })}
        </p>
      )}
    </Notice>
  );
}

function SuspendDialog({ account, effects }: { account: AccountRecord; effects: Effects }): ReactNode {
  const { _id: id, name, professional } = account;
  const [expectedAmount, changed] = useSeenAmount(effects.amountToRefund);
  const amount = formatMoney(expectedAmount);
  return (
    <ReasonDialog
      keepAs={`suspend-${id}`}
      title={t`Sospendere ${name}?`}
      confirmLabel={expectedAmount > 0 ? t`Sospendi e rimborsa ${amount}` : t`Sospendi`}
      danger
      send={(reason) =>
        api.call('POST /backoffice/accounts/:id/suspension', { params: { id }, body: { reason, expectedAmount } })
      }
      doneText={t`Account sospeso`}
    >
      {changed}
      {professional ? (
        <SuspensionEffects of={effects} />
      ) : (
        <p>{t`Non potrà più accedere né prenotare. I suoi appuntamenti restano, e non si rimborsa niente.`}</p>
      )}
    </ReasonDialog>
  );
}

export function Suspension({ account }: { account: AccountRecord }): ReactNode {
  const { _id: id, name, status } = account;
  const effects = useSuspensionEffects(id);
  const close = useCloseDialog();
  return (
    <>
      {status === 'active' && <Opens action="suspend">{t`Sospendi`}</Opens>}
      {status === 'suspended' && <Opens action="reinstate">{t`Riattiva`}</Opens>}
      <Opened action="suspend">
        {effects.data ? (
          <SuspendDialog account={account} effects={effects.data} />
        ) : (
          <Modal title={t`Sospendere ${name}?`} onClose={close}>
            <Loaded query={effects} rows={1}>
              {() => null}
            </Loaded>
          </Modal>
        )}
      </Opened>
      <Opened action="reinstate">
        <ReasonDialog
          keepAs={`reinstate-${id}`}
          title={t`Riattivare ${name}?`}
          confirmLabel={t`Riattiva`}
          send={(reason) =>
            api.call('POST /backoffice/accounts/:id/reinstatement', { params: { id }, body: { reason } })
          }
          doneText={t`Account riattivato`}
        >
          <p>{t`Potrà accedere di nuovo. Le visite annullate con la sospensione non tornano.`}</p>
        </ReasonDialog>
      </Opened>
    </>
  );
}
