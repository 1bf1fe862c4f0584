import { Button } from '@fluentui/react-components';
import { Call20Regular, Edit20Regular, Mail20Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import type { Client } from '#contract/models/client.ts';
import { formatPhone } from '#domain/phone.ts';
import { PHONE_DAYS } from '#domain/privacy.ts';
import { Fact, Facts } from '#renderer/ui/facts.tsx';
import { Row } from '#renderer/ui/layout.tsx';
import { ClientDialog } from './client-dialog.tsx';
import { DeleteClient } from './delete-client.tsx';

export function ContactDetails({ client }: { client: Client }): ReactNode {
  const [isEditing, setEditing] = useState(false);
  const close = (): void => setEditing(false);
  const { phoneNumber, email } = client;
  return (
    <>
      <Facts>
        <Fact icon={<Call20Regular />} label={t`Telefono`}>
          {phoneNumber ? <a href={`tel:${phoneNumber}`}>{formatPhone(phoneNumber)}</a> : '–'}
          {client.hasAccount && (!phoneNumber || client.phoneIsFromAccount) && (
            <p className="muted">
              <small>{t`Vedi il numero del suo account da quando prenota fino a ${PHONE_DAYS} giorni dopo la visita.`}</small>
            </p>
          )}
        </Fact>
        <Fact icon={<Mail20Regular />} label={t`Email`}>
          {email ? <a href={`mailto:${email.split('@').map(encodeURIComponent).join('@')}`}>{email}</a> : '–'}
        </Fact>
      </Facts>
      <Row spread>
        <Button icon={<Edit20Regular />} onClick={() => setEditing(true)}>{t`Modifica`}</Button>
        <DeleteClient client={client} />
      </Row>
      {isEditing && <ClientDialog client={client} onSaved={close} onClose={close} />}
    </>
  );
}
