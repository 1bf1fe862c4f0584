import { Button } from '@fluentui/react-components';
import { plural, t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import type { SecondFactor } from '#contract/models/account.ts';
import { api } from '#renderer/api/api.ts';
import { useApi } from '#renderer/api/queries.ts';
import { RecoveryCodes } from '#renderer/entities/second-factor/secrets.tsx';
import { Card, Row } from '#renderer/ui/layout.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { Loaded } from '#renderer/ui/states.tsx';
import { toast } from '#renderer/ui/toast.ts';
import { PairApp, Proof } from './second-factor-steps.tsx';

const FEW_CODES = 2;

type Step = 'begin' | 'renew' | 'remove' | { key: string; uri: string } | { recoveryCodes: string[] };

function Steps({ isOn, recoveryCodesLeft }: SecondFactor): ReactNode {
  const [step, setStep] = useState<Step>();
  const close = (): void => setStep(undefined);

  if (typeof step === 'object') {
    if ('key' in step) return <PairApp secret={step} onDone={setStep} onCancel={close} />;
    return <RecoveryCodes codes={step.recoveryCodes} onDone={close} />;
  }
  if (step === 'begin') {
    const begin = ({ password }: { password: string }): Promise<void> =>
      api.call('POST /users/me/second-factor', { body: { password } }).then(setStep);
    return <Proof label={t`Continua`} submit={begin} onCancel={close} />;
  }
  if (step === 'renew') {
    return (
      <Proof
        asksCode
        label={t`Sostituisci i codici`}
        submit={(body) => api.call('POST /users/me/second-factor/recovery-codes', { body }).then(setStep)}
        onCancel={close}
      />
    );
  }
  if (step === 'remove') {
    return (
      <Proof
        asksCode
        label={t`Disattiva la verifica`}
        submit={async (body) => {
          await api.call('POST /users/me/second-factor/removal', { body });
          toast(t`Verifica in due passaggi disattivata`);
          close();
        }}
        onCancel={close}
      />
    );
  }
  if (!isOn) {
    return (
      <Row>
        <Button appearance="primary" onClick={() => setStep('begin')}>{t`Attiva la verifica`}</Button>
      </Row>
    );
  }
  return (
    <>
      <Notice tone={recoveryCodesLeft > FEW_CODES ? 'success' : 'warning'} title={t`La verifica è attiva`}>
        {plural(recoveryCodesLeft, {
          one: 'Ti resta # codice di recupero.',
          other: 'Ti restano # codici di recupero.',
        })}
      </Notice>
      <Row gap={2}>
        <Button onClick={() => setStep('renew')}>{t`Nuovi codici di recupero`}</Button>
        <Button appearance="subtle" onClick={() => setStep('remove')}>{t`Disattiva la verifica`}</Button>
      </Row>
    </>
  );
}

export function SecondFactorCard(): ReactNode {
  return (
    <Card as="section" heading={t`Verifica in due passaggi`}>
      <p className="muted">{t`Per accedere serve anche un codice dal tuo telefono: chi scopre la password non vede i tuoi clienti.`}</p>
      <Loaded query={useApi('GET /users/me/second-factor')} rows={1}>
        {(factor) => <Steps {...factor} />}
      </Loaded>
    </Card>
  );
}
