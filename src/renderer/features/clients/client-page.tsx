import { Button } from '@fluentui/react-components';
import {
  CalendarAdd20Regular,
  Call20Regular,
  Delete20Regular,
  Edit20Regular,
  Mail20Regular,
} from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import { useNavigate, useParams } from 'react-router-dom';
import type { Client } from '#contract/models/client.ts';
import { CLIENT_LIMIT } from '#domain/clients.ts';
import * as pages from '#domain/pages.ts';
import { formatPhone } from '#domain/phone.ts';
import { PHONE_DAYS } from '#domain/privacy.ts';
import { readText } from '#domain/readers.ts';
import { api } from '#renderer/api/api.ts';
import { useApi } from '#renderer/api/queries.ts';
import { BlockClient } from '#renderer/entities/blocking/block-button.tsx';
import { refusalText } from '#renderer/entities/reservation/refusal.ts';
import { Avatar } from '#renderer/ui/avatar.tsx';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { ConfirmDialog } from '#renderer/ui/confirm-dialog.tsx';
import { Fact, Facts } from '#renderer/ui/facts.tsx';
import { dropDraftsAbout } from '#renderer/ui/form/drafts.ts';
import { seenIn } from '#renderer/ui/form/edits.ts';
import { Form, SubmitButton } from '#renderer/ui/form/form.tsx';
import { TextAreaField } from '#renderer/ui/form/text-field.tsx';
import { useForm } from '#renderer/ui/form/use-form.ts';
import { formatDate } from '#renderer/ui/format.ts';
import { Card, Row, Split, Stack } from '#renderer/ui/layout.tsx';
import { Pill } from '#renderer/ui/notice.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { Loaded } from '#renderer/ui/states.tsx';
import { toast } from '#renderer/ui/toast.ts';
import { ClientDialog } from './client-dialog.tsx';
import styles from './clients.module.css';
import { Figures } from './figures.tsx';
import { History } from './history.tsx';

function Notes({ client }: { client: Client }): ReactNode {
  const form = useForm({
    keepAs: `client-notes-${client._id}`,
    initial: { notes: client.notes ?? '' },
    record: { notes: { label: t`Note private`, joins: true } },
    check: ({ notes }) => ({ notes: readText(notes, CLIENT_LIMIT.notes) }),
    async submit(_, edited) {
      const body = { ...edited, expected: seenIn(client, edited) };
      await api.call('PUT /clients/:id', { params: { id: client._id }, body });
      toast(t`Note salvate`);
    },
  });
  return (
    <Form form={form}>
      <TextAreaField {...form.field('notes')} label={t`Note private`} hint={t`Le vedi solo tu.`} rows={5} />
      <Row>
        <SubmitButton
          appearance={form.isEdited ? 'primary' : 'secondary'}
          size="medium"
        >{t`Salva le note`}</SubmitButton>
        {form.isEdited && <small>{t`Modifiche non salvate`}</small>}
      </Row>
    </Form>
  );
}

function DeleteDialog({
  client: { _id, name, hasAccount },
  onClose,
}: {
  client: Client;
  onClose: () => void;
}): ReactNode {
  const navigate = useNavigate();
  async function remove(): Promise<void> {
    await api.call('DELETE /clients/:id', { params: { id: _id } });
    dropDraftsAbout(_id);
    toast(t`Cliente eliminato`);
    await navigate(pages.clients, { replace: true });
  }
  return (
    <ConfirmDialog
      title={t`Eliminare ${name}?`}
      confirmLabel={t`Elimina cliente`}
      danger
      onConfirm={remove}
      onClose={onClose}
    >
      {t`Perdi per sempre i suoi recapiti e le tue note e, dai suoi appuntamenti, indirizzi, note e motivi di annullamento. Il nome resta sugli appuntamenti passati e nelle vendite.`}
      {hasAccount && ` ${t`Le prenotazioni fatte su Premura restano complete nel suo account.`}`}
    </ConfirmDialog>
  );
}

function ClientRecord({ client }: { client: Client }): ReactNode {
  const [dialog, setDialog] = useState<'edit' | 'delete'>();
  const close = (): void => setDialog(undefined);
  const { name, phoneNumber, email, lastVisitAt } = client;
  const header = (
    <Row spread>
      <div className={styles.identity}>
        <Avatar name={name} size={64} />
        <div>
          <h1>{name}</h1>
          {client.hasAccount && <Pill tone="info">{t`Prenota su Premura`}</Pill>}
        </div>
      </div>
      <ButtonLink
        to={`${pages.agenda}?newFor=${client._id}`}
        appearance="primary"
        icon={<CalendarAdd20Regular />}
      >{t`Nuovo appuntamento`}</ButtonLink>
    </Row>
  );
  return (
    <Page title={name} back={pages.clients} header={header} width="wide">
      <Split side="start">
        <Card>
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
            <Button icon={<Edit20Regular />} onClick={() => setDialog('edit')}>{t`Modifica`}</Button>
            <Button
              appearance="subtle"
              icon={<Delete20Regular />}
              onClick={() =>
                client.nextVisitAt ? toast(refusalText('clientHasAppointments'), 'warning') : setDialog('delete')
              }
            >{t`Elimina`}</Button>
          </Row>
          <hr />
          <Notes client={client} />
          <BlockClient client={client} />
        </Card>
        <Stack gap={5}>
          <Figures
            figures={[
              [t`Visite svolte`, client.visits],
              [t`Assenze`, client.noShows],
              [t`Ultima visita`, lastVisitAt ? formatDate(lastVisitAt) : '–'],
            ]}
          />
          <History clientId={client._id} />
        </Stack>
      </Split>
      {dialog === 'edit' && <ClientDialog client={client} onSaved={close} onClose={close} />}
      {dialog === 'delete' && <DeleteDialog client={client} onClose={close} />}
    </Page>
  );
}

export default function ClientPage(): ReactNode {
  const { id = '' } = useParams();
  return (
    <Loaded query={useApi('GET /clients/:id', { params: { id } })} pageTitle={t`Cliente`}>
      {(client) => <ClientRecord key={id} client={client} />}
    </Loaded>
  );
}
