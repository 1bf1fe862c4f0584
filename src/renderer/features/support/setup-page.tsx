import { DocumentError24Regular, PlugConnected24Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Navigate, useNavigate } from 'react-router-dom';
import { ApiFailure } from '#contract/client.ts';
import * as pages from '#domain/pages.ts';
import { queryClient } from '#renderer/api/query-client.ts';
import { Backdrop } from '#renderer/ui/backdrop.tsx';
import { ActionButton, ButtonLink } from '#renderer/ui/buttons.tsx';
import { Form, SubmitButton } from '#renderer/ui/form/form.tsx';
import { TextField } from '#renderer/ui/form/text-field.tsx';
import { useForm } from '#renderer/ui/form/use-form.ts';
import { Notice } from '#renderer/ui/notice.tsx';
import { Loaded } from '#renderer/ui/states.tsx';
import { ProxyForm } from './proxy-form.tsx';
import styles from './support.module.css';
import { host, useHost } from './use-host.ts';

function AddressForm({ address }: { address: string | null }): ReactNode {
  const navigate = useNavigate();
  const proxy = useHost('askingProxy', 2000).data;
  const form = useForm({
    initial: { address: address ?? '' },
    async submit(values) {
      const message = await host().call('chooseServer', values.address);
      if (message) throw new ApiFailure(400, { code: 'invalidInput', message, fields: { address: message } });
      // What was read came from another server, or from none.
      queryClient.removeQueries({ predicate: ({ queryKey }) => queryKey[0] !== 'desktop' });
      void navigate(pages.login, { replace: true });
    },
  });

  return (
    <Backdrop title={t`Collega questo computer a Premura`} icon={<PlugConnected24Regular />}>
      <p className="muted">{t`Scrivi l’indirizzo con cui apri Premura nel browser, o incolla un suo link. Te lo chiediamo una volta sola.`}</p>
      <div className={styles.start}>
        <Form form={form}>
          <TextField
            {...form.field('address')}
            label={t`Indirizzo del server`}
            placeholder="premura.example.com"
            inputMode="url"
            spellCheck={false}
          />
          <SubmitButton>{t`Verifica e continua`}</SubmitButton>
        </Form>
      </div>
      {proxy && (
        <div className={styles.start}>
          <ProxyForm proxy={proxy} />
        </div>
      )}
      {address && <ButtonLink to={pages.login} appearance="subtle">{t`Non ora`}</ButtonLink>}
    </Backdrop>
  );
}

export default function SetupPage(): ReactNode {
  const setup = useHost('serverSetup');
  return (
    <Loaded query={setup} pageTitle={t`Un momento…`}>
      {({ address, canChange, policyProblem, policyPath }) => {
        if (canChange) return <AddressForm address={address} />;
        if (!policyProblem) return <Navigate to={pages.login} replace />;
        return (
          <Backdrop title={t`C’è un errore nella configurazione di questo computer`} icon={<DocumentError24Regular />}>
            <p className="muted">{t`Mostra questo messaggio a chi lo amministra. Nel frattempo puoi usare Premura dal browser.`}</p>
            <div className={styles.start}>
              <Notice tone="danger" title={policyPath}>
                {policyProblem}
              </Notice>
            </div>
            <ActionButton
              size="large"
              busy={setup.isFetching}
              onClick={() => void setup.refetch()}
            >{t`Riprova`}</ActionButton>
          </Backdrop>
        );
      }}
    </Loaded>
  );
}
