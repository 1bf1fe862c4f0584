import { Button } from '@fluentui/react-components';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import * as pages from '#domain/backoffice-pages.ts';
import { api } from '#renderer/api/api.ts';
import { useApiList } from '#renderer/api/queries.ts';
import { dotted, Item } from '#renderer/backoffice/parts/items.tsx';
import { Paged, usePaging } from '#renderer/backoffice/parts/paged.tsx';
import { QuickAction } from '#renderer/backoffice/parts/quick-action.tsx';
import { formatStamp } from '#renderer/backoffice/parts/time.tsx';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { Row } from '#renderer/ui/layout.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { Empty } from '#renderer/ui/states.tsx';

export function MessagesPage(): ReactNode {
  const requests = useApiList('GET /backoffice/contact-requests', { query: usePaging() }, { keepPrevious: true });
  return (
    <Page title={t`Messaggi`} width="wide" lead={t`Rispondi dalla tua posta, poi segna il messaggio come risolto.`}>
      <Paged
        query={requests}
        empty={
          <Empty
            title={t`Hai risposto a tutti`}
          >{t`Qui arriva quello che le persone scrivono dai contatti e dall’assistenza.`}</Empty>
        }
      >
        {({ _id: id, email, type, createdAt, text, accountId, reservationId }) => (
          <Item
            key={id}
            title={email}
            detail={dotted(type === 'support' ? t`Assistenza` : t`Contatti`, formatStamp(createdAt))}
          >
            <p className="written">{text}</p>
            <Row gap={2}>
              <Button as="a" href={`mailto:${encodeURIComponent(email)}`}>{t`Rispondi per email`}</Button>
              <QuickAction
                send={() => api.call('POST /backoffice/contact-requests/:id/closure', { params: { id }, body: {} })}
                doneText={t`Messaggio risolto`}
              >{t`Segna come risolto`}</QuickAction>
              {accountId && <ButtonLink to={pages.account(accountId)} appearance="subtle">{t`Account`}</ButtonLink>}
              {reservationId && (
                <ButtonLink to={pages.reservation(reservationId)} appearance="subtle">{t`Prenotazione`}</ButtonLink>
              )}
            </Row>
          </Item>
        )}
      </Paged>
    </Page>
  );
}
