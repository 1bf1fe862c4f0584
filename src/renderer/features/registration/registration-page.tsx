import { ShieldTask24Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import * as pages from '#domain/pages.ts';
import { useConfig } from '#renderer/api/config.ts';
import { registrationLine } from '#renderer/entities/professional/register-badge.tsx';
import { CheckNotice } from '#renderer/entities/workspace/register-check.tsx';
import { NextStep } from '#renderer/entities/workspace/setup-checklist.tsx';
import { type MeProps, WithMe } from '#renderer/entities/workspace/with-me.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { Empty } from '#renderer/ui/states.tsx';
import { RegistrationForm } from './registration-form.tsx';

function Registration({ me }: MeProps): ReactNode {
  const { sandbox } = useConfig();
  const { registerCheck: check, registration, profession } = me;
  if (!check) {
    return (
      <Empty icon={<ShieldTask24Regular />} title={t`Non ti serve`}>
        {t`La chiediamo solo a chi esercita una professione sanitaria con un albo.`}
      </Empty>
    );
  }
  return (
    <>
      <CheckNotice check={check} />
      {check.requiredBy === 'title' && !registration && (
        <p>
          {t`Te la chiediamo perché «${profession}» indica una professione sanitaria.`}{' '}
          <Link to={pages.publicProfile}>{t`Se non è la tua, cambiala nel profilo`}</Link>
        </p>
      )}
      {check.requiredBy ? (
        <RegistrationForm me={me} check={check} />
      ) : (
        registration && <p lang="it">{registrationLine(registration)}</p>
      )}
      {sandbox && !registration && (
        <small className="muted">{t`In questa versione di prova compari nelle ricerche anche senza la verifica.`}</small>
      )}
      <NextStep after="register" />
    </>
  );
}

export default function RegistrationPage(): ReactNode {
  return (
    <Page
      title={t`Iscrizione all’albo`}
      lead={t`La cerchiamo nell’albo del tuo ordine, così i clienti sanno a chi si affidano.`}
      back={pages.certifications}
    >
      <WithMe Content={Registration} />
    </Page>
  );
}
