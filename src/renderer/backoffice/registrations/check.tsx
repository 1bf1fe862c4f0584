import { Button } from '@fluentui/react-components';
import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import { api } from '#renderer/api/api.ts';
import { Opened, Opens } from '#renderer/backoffice/parts/actions.tsx';
import { ReasonDialog } from '#renderer/backoffice/parts/dialogs.tsx';
import { QuickAction } from '#renderer/backoffice/parts/quick-action.tsx';
import { NextInQueue } from '#renderer/backoffice/queue/next-in-queue.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import type { Entry } from './registrations-page.tsx';

export function Check({ entry }: { entry: Entry }): ReactNode {
  const { _id: id, name, status, approved } = entry;
  const present = entry.version ?? '';
  // The details may change while the admin is reading the register in another tab. Only those first shown are approved.
  const [version, setVersion] = useState(present);
  const params = { id };
  const readBy = t`Lo legge il professionista: spiega che cosa deve correggere.`;

  return (
    <Card as="section" heading={t`La tua verifica`}>
      {version !== present && (
        <div role="alert">
          <Notice
            tone="warning"
            title={t`Ha appena cambiato i suoi dati`}
            action={<Button onClick={() => setVersion(present)}>{t`Ho controllato quelli nuovi`}</Button>}
          />
        </div>
      )}
      {status === 'missing' && <p>{t`Non ha ancora indicato ordine e numero.`}</p>}
      {status === 'approved' && <p>{t`Il profilo mostra che l’iscrizione è verificata.`}</p>}
      {status !== 'missing' && status !== 'approved' && (
        <>
          <p>{t`Cerca ${name} nell’albo pubblico dell’ordine: nome e numero devono coincidere, e il titolo del profilo deve spettargli.`}</p>
          <QuickAction
            appearance={status === 'pending' ? 'primary' : 'secondary'}
            send={() => api.call('POST /backoffice/registrations/:id/approval', { params, body: { version } })}
            doneText={t`Iscrizione approvata`}
          >{t`Risulta all’albo: approva`}</QuickAction>
        </>
      )}
      {status === 'pending' ? <Opens action="refuse">{t`Non risulta: respingi`}</Opens> : <NextInQueue after={id} />}
      {approved && <Opens action="withdraw" appearance="subtle">{t`Ritira la verifica`}</Opens>}
      <Opened action="refuse">
        <ReasonDialog
          keepAs={`refuse-${id}`}
          title={t`Respingere l’iscrizione di ${name}?`}
          confirmLabel={t`Respingi`}
          readBy={readBy}
          send={(message) =>
            api.call('POST /backoffice/registrations/:id/refusal', { params, body: { version, message } })
          }
          doneText={t`Iscrizione respinta`}
        >
          <p>{t`Potrà correggere i dati e tornare tra quelle da verificare.`}</p>
        </ReasonDialog>
      </Opened>
      <Opened action="withdraw">
        <ReasonDialog
          keepAs={`withdraw-${id}`}
          title={t`Ritirare la verifica di ${name}?`}
          confirmLabel={t`Ritira la verifica`}
          danger
          readBy={readBy}
          send={(message) => api.call('POST /backoffice/registrations/:id/withdrawal', { params, body: { message } })}
          doneText={t`Verifica ritirata`}
        >
          <p>{t`Il profilo perde il segno di verifica e, se la categoria la richiede, esce dalla ricerca. Le visite prenotate restano: per annullarle sospendi l’account.`}</p>
        </ReasonDialog>
      </Opened>
    </Card>
  );
}
