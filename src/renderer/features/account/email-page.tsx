import { Button } from '@fluentui/react-components';
import { t } from '@lingui/core/macro';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { EmailState } from '#contract/models/account.ts';
import { readCode } from '#domain/codes.ts';
import { readEmail, required } from '#domain/readers.ts';
import { api } from '#renderer/api/api.ts';
import { useApi } from '#renderer/api/queries.ts';
import { refreshed } from '#renderer/api/refresh.ts';
import { useProfilePath } from '#renderer/entities/account/credentials.tsx';
import { CodeField } from '#renderer/entities/auth/code-field.tsx';
import { EmailField } from '#renderer/entities/auth/email-field.tsx';
import { ActionButton } from '#renderer/ui/buttons.tsx';
import { Form, SubmitButton } from '#renderer/ui/form/form.tsx';
import { PasswordField } from '#renderer/ui/form/text-field.tsx';
import { useForm } from '#renderer/ui/form/use-form.ts';
import { Card, Row } from '#renderer/ui/layout.tsx';
import { Notice, Pill } from '#renderer/ui/notice.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { Loaded } from '#renderer/ui/states.tsx';
import { toast } from '#renderer/ui/toast.ts';
import { useGoBack } from '#renderer/ui/use-go-back.ts';
import styles from './account.module.css';

function Confirmation({ email, pendingEmail, onCorrect }: EmailState & { onCorrect: () => void }): ReactNode {
  const goBack = useGoBack(useProfilePath());
  const to = pendingEmail ?? email;
  const form = useForm({
    initial: { code: '' },
    check: ({ code }) => ({ code: readCode(code) }),
    async submit(body) {
      await api.call('PUT /users/me/email/confirmation', { body });
      toast(t`Indirizzo confermato`);
      goBack();
    },
  });
  const send = useMutation({
    mutationFn: () => api.call('POST /users/me/email/confirmation'),
    onSuccess: () => toast(t`Codice inviato a ${to}. Se non lo trovi, guarda nella posta indesiderata.`),
  });
  const cancel = useMutation({ mutationFn: () => api.call('DELETE /users/me/email/change') });

  return (
    <Card>
      <h2 className={styles.address}>{to}</h2>
      <p className="muted">
        {pendingEmail
          ? t`Scrivi il codice che abbiamo mandato a questo indirizzo. Fino ad allora accedi con ${email}.`
          : t`Confermalo con il codice che ti mandiamo per email: così i dettagli dei tuoi appuntamenti arrivano solo a te.`}
      </p>
      <Form form={form}>
        <CodeField {...form.field('code')} label={t`Codice di 6 cifre`} />
        <SubmitButton>{t`Conferma l’indirizzo`}</SubmitButton>
      </Form>
      <Row gap={2}>
        <ActionButton appearance="secondary" busy={send.isPending} onClick={() => send.mutate()}>
          {t`Mandami un codice`}
        </ActionButton>
        <Button onClick={onCorrect}>{t`Correggi l’indirizzo`}</Button>
        {pendingEmail && (
          <ActionButton appearance="subtle" busy={cancel.isPending} onClick={() => cancel.mutate()}>
            {t`Annulla il cambio`}
          </ActionButton>
        )}
      </Row>
    </Card>
  );
}

function Change({ start, onDone, canCancel }: { start: string; onDone: () => void; canCancel: boolean }): ReactNode {
  const form = useForm({
    initial: { email: start, password: '' },
    check: ({ email, password }) => ({ email: readEmail(email), password: required({ value: password }) }),
    async submit(body) {
      await api.call('POST /users/me/email/change', { body });
      await refreshed();
      onDone();
    },
  });
  return (
    <Card>
      <Form form={form}>
        <EmailField {...form.field('email')} label={t`Nuovo indirizzo email`} />
        <PasswordField {...form.field('password')} label={t`Password attuale`} autoComplete="current-password" />
        <Row>
          <SubmitButton>{t`Manda il codice`}</SubmitButton>
          {canCancel && <Button size="large" onClick={onDone}>{t`Non ora`}</Button>}
        </Row>
      </Form>
    </Card>
  );
}

function Address(state: EmailState): ReactNode {
  const { email, status, pendingEmail } = state;
  const [isChanging, setIsChanging] = useState(false);
  const [start, stop] = [(): void => setIsChanging(true), (): void => setIsChanging(false)];

  if (isChanging)
    return <Change start={pendingEmail ?? (status === 'confirmed' ? '' : email)} onDone={stop} canCancel />;
  if (pendingEmail || status === 'unconfirmed') return <Confirmation {...state} onCorrect={start} />;
  if (status === 'disowned') {
    return (
      <>
        <Notice tone="warning" title={t`${email} risulta di un’altra persona.`}>
          {t`Chi legge quella posta ci ha detto che l’account non è suo, e non gli scriviamo più. I tuoi appuntamenti restano: scrivi l’indirizzo giusto.`}
        </Notice>
        <Change start={email} onDone={stop} canCancel={false} />
      </>
    );
  }
  return (
    <Card>
      <Row spread>
        <h2 className={styles.address}>{email}</h2>
        <Pill tone="success">{t`Indirizzo confermato`}</Pill>
      </Row>
      <Row>
        <Button onClick={start}>{t`Cambia indirizzo`}</Button>
      </Row>
    </Card>
  );
}

export default function EmailPage(): ReactNode {
  return (
    <Page title={t`Indirizzo email`} back={useProfilePath()} width="narrow">
      <Loaded query={useApi('GET /users/me/email')}>{(state) => <Address {...state} />}</Loaded>
    </Page>
  );
}
