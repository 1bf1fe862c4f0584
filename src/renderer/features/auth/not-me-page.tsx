import { MailCheckmark24Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import { useParams } from 'react-router-dom';
import * as pages from '#domain/pages.ts';
import { api } from '#renderer/api/api.ts';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { Form, SubmitButton } from '#renderer/ui/form/form.tsx';
import { useForm } from '#renderer/ui/form/use-form.ts';
import { Card } from '#renderer/ui/layout.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { Empty } from '#renderer/ui/states.tsx';

/** Opening it does nothing: mail scanners open every link. */
export default function NotMePage(): ReactNode {
  const { token = '' } = useParams();
  const [spentToken, setSpentToken] = useState<string>();
  const form = useForm({
    initial: {},
    submit: () => api.call('POST /email-disownments', { body: { token } }).then(() => setSpentToken(token)),
  });

  return (
    <Page title={t`Non è il tuo account?`} width="narrow">
      {spentToken === token ? (
        <div role="alert">
          <Empty icon={<MailCheckmark24Regular />} title={t`Grazie di avercelo detto`}>
            {t`Abbiamo tolto il tuo indirizzo da quell’account. Se vuoi, puoi usarlo per crearne uno tuo.`}
          </Empty>
        </div>
      ) : (
        <Card>
          <Form form={form}>
            <p>{t`Qualcuno ha scritto il tuo indirizzo su Premura, forse per un errore di battitura. Se lo togli non ricevi più le sue email, e gli chiediamo l’indirizzo giusto.`}</p>
            <SubmitButton>{t`Non sono io: togli il mio indirizzo`}</SubmitButton>
            <ButtonLink to={pages.email} appearance="subtle">{t`L’account è mio`}</ButtonLink>
          </Form>
        </Card>
      )}
    </Page>
  );
}
