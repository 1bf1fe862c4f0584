import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import * as pages from '#domain/pages.ts';
import { useUser } from '#renderer/api/session.ts';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { Grid, Row, Stack } from '#renderer/ui/layout.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { DocumentTitle } from '#renderer/ui/page.tsx';
import { Benefits, SampleDay, Steps } from './landing-sections.tsx';
import styles from './landing.module.css';
import { LeadForm } from './lead-form.tsx';
import { TakeHome } from './take-home.tsx';

function Invitation(): ReactNode {
  const role = useUser()?.role;
  if (role === 'user')
    return (
      <Notice>{t`Stai usando un account cliente. Per iscriverti come professionista esci, e usa un’altra email.`}</Notice>
    );
  if (role)
    return (
      <Row>
        <ButtonLink to={pages.agenda} appearance="primary" size="large">{t`Vai al calendario`}</ButtonLink>
      </Row>
    );
  return (
    <Row gap={4}>
      <ButtonLink to={pages.registerProfessional} appearance="primary" size="large">{t`Iscriviti gratis`}</ButtonLink>
      <p className="muted">
        <Trans>
          Hai già un account? <Link to={pages.login}>Accedi</Link>
        </Trans>
      </p>
    </Row>
  );
}

export default function LandingPage(): ReactNode {
  return (
    <div className={styles.landing}>
      <DocumentTitle title={t`Per i professionisti`} />
      <div className={styles.hero}>
        <Stack gap={5}>
          <h1>
            <Trans>
              Tu pensi alle persone. <em>All’agenda pensiamo noi.</em>
            </Trans>
          </h1>
          <p className={styles.lead}>
            {t`Nuovi clienti della tua zona, appuntamenti già pagati e un calendario che si aggiorna da solo. Senza canone.`}
          </p>
          <Invitation />
        </Stack>
        <SampleDay />
      </div>
      <Benefits />
      <Steps />
      <Grid gap={5}>
        <TakeHome />
        <LeadForm />
      </Grid>
    </div>
  );
}
