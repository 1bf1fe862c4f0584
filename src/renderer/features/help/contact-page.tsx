import { Briefcase24Regular, ChatHelp24Regular, Location20Regular, Mail20Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import * as pages from '#domain/pages.ts';
import { useConfig } from '#renderer/api/config.ts';
import { Fact, Facts } from '#renderer/ui/facts.tsx';
import { Card, Split, Stack } from '#renderer/ui/layout.tsx';
import { LinkList, LinkRow } from '#renderer/ui/link-list.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { MessageForm } from './message-form.tsx';

export default function ContactPage(): ReactNode {
  const { company } = useConfig();
  return (
    <Page title={t`Contattaci`} lead={t`Una domanda, un’idea, una proposta: scrivici qui.`} width="wide">
      <Split>
        <Card>
          <MessageForm type="contact" />
        </Card>
        <Stack>
          <Card>
            <Facts>
              <Fact icon={<Mail20Regular />} label={t`Email`}>
                <a href={`mailto:${company.infoEmail}`}>{company.infoEmail}</a>
              </Fact>
              <Fact icon={<Location20Regular />} label={company.name}>
                {company.address}
              </Fact>
            </Facts>
          </Card>
          <LinkList>
            <LinkRow
              to={pages.assistance}
              icon={<ChatHelp24Regular />}
              title={t`Assistenza`}
              detail={t`Per appuntamenti, pagamenti e rimborsi`}
            />
            <LinkRow
              to={pages.landing}
              icon={<Briefcase24Regular />}
              title={t`Lavora con Premura`}
              detail={t`Per chi offre servizi di salute e benessere`}
            />
          </LinkList>
        </Stack>
      </Split>
    </Page>
  );
}
