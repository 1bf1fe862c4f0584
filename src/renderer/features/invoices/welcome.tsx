import { DocumentText20Regular, FolderZip20Regular, HeartPulse20Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import * as pages from '#domain/pages.ts';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { Fact, Facts } from '#renderer/ui/facts.tsx';
import { Card, Row } from '#renderer/ui/layout.tsx';
import { Page } from '#renderer/ui/page.tsx';

/** All there is of invoices until they are set up. */
export function Welcome(): ReactNode {
  return (
    <Page
      title={t`Fatture`}
      back={pages.tools}
      lead={t`Visite, clienti e pagamenti sono già qui: non serve riscriverli altrove.`}
    >
      <Card gap={5}>
        <Facts>
          <Fact icon={<DocumentText20Regular />} label={t`Un clic, o nessuno`}>
            {t`Da ogni visita o pacchetto pagati. A un rimborso segue la sua nota di credito.`}
          </Fact>
          <Fact icon={<HeartPulse20Regular />} label={t`Ognuna per la sua strada`}>
            {t`Le prestazioni sanitarie vanno al Sistema TS. Per le altre prepariamo l’XML, che carichi tu nello SdI.`}
          </Fact>
          <Fact icon={<FolderZip20Regular />} label={t`Tutto pronto per il commercialista`}>
            {t`Registro, bolli e documenti del mese in un solo file.`}
          </Fact>
        </Facts>
        <Row>
          <ButtonLink to={pages.invoiceSetup} appearance="primary" size="large">{t`Imposta le fatture`}</ButtonLink>
          <small className="muted">{t`Bastano due minuti e la partita IVA. Solo per clienti privati in Italia.`}</small>
        </Row>
      </Card>
    </Page>
  );
}
