import { Button } from '@fluentui/react-components';
import { ArrowDownload20Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { readCode } from '#domain/codes.ts';
import { required } from '#domain/readers.ts';
import { api } from '#renderer/api/api.ts';
import { CodeField, SecondFactorField } from '#renderer/entities/auth/code-field.tsx';
import { platform } from '#renderer/platform/index.ts';
import { Form, SubmitButton } from '#renderer/ui/form/form.tsx';
import { PasswordField } from '#renderer/ui/form/text-field.tsx';
import { useForm } from '#renderer/ui/form/use-form.ts';
import { Row, Stack } from '#renderer/ui/layout.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { QrCode } from '#renderer/ui/qr-code.tsx';
import { saveFile } from '#renderer/ui/save-file.ts';
import styles from './account.module.css';

function Actions({ label, onCancel }: { label: string; onCancel: () => void }): ReactNode {
  return (
    <Row>
      <SubmitButton>{label}</SubmitButton>
      <Button size="large" onClick={onCancel}>{t`Non ora`}</Button>
    </Row>
  );
}

interface ProofProps {
  label: string;
  asksCode?: boolean;
  submit: (proof: { password: string; code: string }) => Promise<unknown>;
  onCancel: () => void;
}

export function Proof({ asksCode, submit, ...actions }: ProofProps): ReactNode {
  const form = useForm({
    initial: { password: '', code: '' },
    check: ({ password, code }) => ({ password: required({ value: password }), code: asksCode && readCode(code) }),
    submit,
  });
  return (
    <Form form={form}>
      <PasswordField
        // oxlint-disable-next-line jsx-a11y/no-autofocus -- the button that had the focus has just gone.
        autoFocus
        {...form.field('password')}
        label={t`Password attuale`}
        autoComplete="current-password"
      />
      {asksCode && <SecondFactorField {...form.field('code')} />}
      <Actions {...actions} />
    </Form>
  );
}

interface PairAppProps {
  secret: { key: string; uri: string };
  onDone: (answer: { recoveryCodes: string[] }) => void;
  onCancel: () => void;
}

export function PairApp({ secret: { key, uri }, onDone, onCancel }: PairAppProps): ReactNode {
  const form = useForm({
    initial: { code: '' },
    check: ({ code }) => ({ code: readCode(code) }),
    submit: (body) => api.call('PUT /users/me/second-factor', { body }).then(onDone),
  });
  return (
    <Form form={form}>
      <p>{t`Inquadra il QR con un’app di autenticazione, come Google Authenticator o Microsoft Authenticator.`}</p>
      <div className={styles.centred}>
        <QrCode text={uri} label={t`QR per l’app di autenticazione`} />
      </div>
      <Stack gap={1}>
        <small className="muted">{t`Oppure scrivi nell’app questa chiave:`}</small>
        <code className={styles.secret} translate="no">
          {key.replaceAll(/(.{4})(?=.)/g, '$1 ')}
        </code>
        {!platform.desktop && <a href={uri}>{t`L’app è su questo telefono? Aprila`}</a>}
      </Stack>
      <CodeField {...form.field('code')} label={t`Codice mostrato dall’app`} />
      <Actions label={t`Attiva la verifica`} onCancel={onCancel} />
    </Form>
  );
}

export function RecoveryCodes({ codes, onDone }: { codes: string[]; onDone: () => void }): ReactNode {
  const download = (): void =>
    saveFile(t`premura-codici-di-recupero.txt`, new Blob([`${codes.join('\n')}\n`], { type: 'text/plain' }));
  return (
    <>
      <div role="alert">
        <Notice tone="warning" title={t`Conserva questi codici di recupero`}>
          {t`Ti fanno entrare se perdi il telefono, una volta ciascuno. Non potremo mostrarteli di nuovo.`}
        </Notice>
      </div>
      <ul className={`${styles.codes} ${styles.secret}`} translate="no" aria-label={t`Codici di recupero`}>
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
      <Row>
        <Button icon={<ArrowDownload20Regular />} onClick={download}>{t`Scarica i codici`}</Button>
        <Button appearance="primary" onClick={onDone}>{t`Li ho salvati`}</Button>
      </Row>
    </>
  );
}
