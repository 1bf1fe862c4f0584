import { t } from '@lingui/core/macro';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Client } from '#contract/models/client.ts';
import { api } from '#renderer/api/api.ts';
import { useApi } from '#renderer/api/queries.ts';
import { SwitchField } from '#renderer/ui/form/switch-field.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { Loaded } from '#renderer/ui/states.tsx';

export function MailSwitch({ client: { _id: id } }: { client: Client }): ReactNode {
  const params = { id };
  const mail = useApi('GET /clients/:id/mail', { params });
  const turn = useMutation({
    mutationFn: (isOn: boolean) => api.call('PUT /clients/:id/mail', { params, body: { isOn } }),
  });
  return (
    <Loaded query={mail} rows={1}>
      {({ isOn, hasAddress, hasStopped, isUndelivered }) =>
        hasStopped ? (
          <Notice>{t`Ha chiesto di non ricevere email sugli appuntamenti. Può riattivarle dal link in fondo a una di esse.`}</Notice>
        ) : (
          <>
            <SwitchField
              label={t`Avvisa per email`}
              hint={
                hasAddress
                  ? t`Conferma, modifiche e promemoria degli appuntamenti che fissi tu.`
                  : t`Aggiungi la sua email per mandare conferme, modifiche e promemoria.`
              }
              value={isOn}
              onChange={turn.mutate}
            />
            {isUndelivered && (
              <Notice tone="warning">{t`L’ultima email non è arrivata. Controlla l’indirizzo.`}</Notice>
            )}
          </>
        )
      }
    </Loaded>
  );
}
