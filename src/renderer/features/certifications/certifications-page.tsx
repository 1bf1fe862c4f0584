import { Add20Regular, Certificate24Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Certification } from '#contract/models/professional.ts';
import * as pages from '#domain/pages.ts';
import { api } from '#renderer/api/api.ts';
import { useApi } from '#renderer/api/queries.ts';
import { ItemActions } from '#renderer/entities/workspace/item-actions.tsx';
import { CheckNotice } from '#renderer/entities/workspace/register-check.tsx';
import { type MeProps, WithMe } from '#renderer/entities/workspace/with-me.tsx';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { Card, Row, Stack } from '#renderer/ui/layout.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { Empty, Loaded } from '#renderer/ui/states.tsx';
import { toast } from '#renderer/ui/toast.ts';
import { DownloadButton } from './download-button.tsx';

function CertificationCard({ certification }: { certification: Certification }): ReactNode {
  const { _id: id, name, description } = certification;
  return (
    <Card as="li" gap={2}>
      <h2 className="plain">{name}</h2>
      <p className="muted written">{description}</p>
      <Row spread>
        <DownloadButton certification={certification} />
        <ItemActions
          name={name}
          editPath={pages.editCertification(id)}
          consequence={t`Sparisce dal tuo profilo, e il file viene cancellato.`}
          onDelete={() =>
            api.call('DELETE /certifications/:id', { params: { id } }).then(() => toast(t`Certificazione eliminata`))
          }
        />
      </Row>
    </Card>
  );
}

function CertificationList({ me }: MeProps): ReactNode {
  return (
    <Loaded query={useApi('GET /certifications', { query: { professionalId: me._id } })}>
      {(certifications) =>
        certifications.length === 0 ? (
          <Empty icon={<Certificate24Regular />} title={t`Nessuna certificazione`}>
            {t`Aggiungi la laurea, una specializzazione o un corso: chi non ti conosce sceglie con più fiducia.`}
          </Empty>
        ) : (
          <Stack as="ul" gap={3}>
            {certifications.map((certification) => (
              <CertificationCard key={certification._id} certification={certification} />
            ))}
          </Stack>
        )
      }
    </Loaded>
  );
}

function Certifications({ me }: MeProps): ReactNode {
  return (
    <>
      {me.registerCheck && <CheckNotice check={me.registerCheck} isLinked />}
      <CertificationList me={me} />
    </>
  );
}

export default function CertificationsPage(): ReactNode {
  return (
    <Page
      title={t`Le tue certificazioni`}
      lead={t`I clienti le trovano sul tuo profilo.`}
      actions={
        <ButtonLink to={pages.newCertification} appearance="primary" icon={<Add20Regular />}>
          {t`Aggiungi una certificazione`}
        </ButtonLink>
      }
    >
      <WithMe Content={Certifications} />
    </Page>
  );
}
