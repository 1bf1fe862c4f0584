import { ChevronDown20Regular, Mail20Regular, Phone20Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useConfig } from '#renderer/api/config.ts';
import { useUser } from '#renderer/api/session.ts';
import { sideOf } from '#renderer/entities/case/paths.ts';
import { Fact, Facts } from '#renderer/ui/facts.tsx';
import { Card, Grid, Stack } from '#renderer/ui/layout.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { Page } from '#renderer/ui/page.tsx';
import styles from './help.module.css';
import { MessageForm } from './message-form.tsx';
import { OwnCases } from './own-cases.tsx';
import { customerQuestions, professionalQuestions } from './questions.ts';
import { useSubject } from './use-subject.ts';

export default function AssistancePage(): ReactNode {
  const { supportEmail, supportPhone } = useConfig().company;
  const user = useUser();
  const about = useSubject();
  const isAtShop = Boolean(about?.paysAtShop) || about?.origin === 'direct';
  const questions = user?.role === 'professional' ? professionalQuestions() : customerQuestions(isAtShop);
  return (
    <Page title={t`Assistenza`} lead={t`Scrivici, o guarda se la risposta c’è già.`} width="wide">
      <Grid gap={6} className={styles.columns}>
        <Stack gap={6}>
          <Card as="section" heading={t`Come possiamo aiutarti?`}>
            <MessageForm type="support" />
            <hr />
            <Facts>
              <Fact icon={<Mail20Regular />} label={t`Email`}>
                <a href={`mailto:${supportEmail}`}>{supportEmail}</a>
              </Fact>
              {supportPhone && (
                <Fact icon={<Phone20Regular />} label={t`Telefono`}>
                  <a href={`tel:${supportPhone.replaceAll(' ', '')}`}>{supportPhone}</a>
                </Fact>
              )}
            </Facts>
          </Card>
          {user && <OwnCases reader={sideOf(user)} />}
        </Stack>
        <Stack as="section">
          <h2>{t`Domande frequenti`}</h2>
          <div>
            {questions.map(([question, answer]) => (
              <details key={question} className={styles.question}>
                <summary>
                  {question}
                  <ChevronDown20Regular />
                </summary>
                <p className="muted">{answer}</p>
              </details>
            ))}
          </div>
          <Notice tone="warning">{t`Premura non è un servizio di emergenza. Se stai male, chiama il 112.`}</Notice>
        </Stack>
      </Grid>
    </Page>
  );
}
