import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { api } from '#renderer/api/api.ts';
import { useApiList } from '#renderer/api/queries.ts';
import { OpenedOn, Opens } from '#renderer/backoffice/parts/actions.tsx';
import { ReasonDialog } from '#renderer/backoffice/parts/dialogs.tsx';
import { dotted, Item, Verbatim } from '#renderer/backoffice/parts/items.tsx';
import { Paged, usePaging } from '#renderer/backoffice/parts/paged.tsx';
import { QuickAction } from '#renderer/backoffice/parts/quick-action.tsx';
import { formatStamp } from '#renderer/backoffice/parts/time.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { Empty } from '#renderer/ui/states.tsx';

export function MailPage(): ReactNode {
  const mails = useApiList('GET /backoffice/mail', { query: usePaging() }, { keepPrevious: true });
  const doneText = t`Nuovo tentativo in corso`;
  const retryAll = (mails.data?.total ?? 0) > 1 && (
    <QuickAction
      appearance="primary"
      send={() => api.call('POST /backoffice/mail/retry', { body: {} })}
      doneText={doneText}
    >
      {t`Riprova con tutte`}
    </QuickAction>
  );
  return (
    <Page title={t`Email non partite`} width="wide" actions={retryAll}>
      <Paged
        query={mails}
        empty={
          <Empty
            title={t`La posta parte regolarmente`}
          >{t`Un’email che il server di posta rifiuta compare qui, con il motivo.`}</Empty>
        }
      >
        {({ _id: id, to, kind, createdAt, attempts, failure }) => (
          <Item
            key={id}
            title={to}
            detail={dotted(formatStamp(createdAt), plural(attempts, { one: '# tentativo', other: '# tentativi' }))}
            aside={
              <>
                <QuickAction
                  send={() => api.call('POST /backoffice/mail/:id/retry', { params: { id }, body: {} })}
                  doneText={doneText}
                >
                  {t`Riprova`}
                </QuickAction>
                <Opens action="drop" on={id} appearance="subtle">{t`Non inviarla`}</Opens>
              </>
            }
          >
            <Verbatim>{dotted(kind, failure)}</Verbatim>
          </Item>
        )}
      </Paged>
      <OpenedOn action="drop" among={mails.data?.items}>
        {({ _id: id, to }) => (
          <ReasonDialog
            keepAs={`drop-${id}`}
            title={t`Rinunciare a questa email?`}
            confirmLabel={t`Non inviarla`}
            danger
            send={(reason) => api.call('POST /backoffice/mail/:id/closure', { params: { id }, body: { reason } })}
            doneText={t`Email eliminata`}
          >
            <p>{t`${to} non la riceverà mai.`}</p>
          </ReasonDialog>
        )}
      </OpenedOn>
    </Page>
  );
}
