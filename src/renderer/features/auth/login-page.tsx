import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import * as pages from '#domain/pages.ts';
import { LoginForm } from '#renderer/entities/auth/login-form.tsx';
import { Card, Grid } from '#renderer/ui/layout.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { ownPath } from '#renderer/ui/paths.ts';
import styles from './auth.module.css';

export default function LoginPage(): ReactNode {
  const [query] = useSearchParams();
  const redirectUrl = ownPath(query.get('redirectUrl'));
  const isConfirming = redirectUrl?.startsWith(pages.confirmEmail(''));
  return (
    <Page
      title={t`Accedi a Premura`}
      lead={
        isConfirming
          ? t`Accedi e il tuo indirizzo è confermato. Se lo stai cambiando, accedi con quello di prima.`
          : t`I tuoi appuntamenti ti aspettano.`
      }
    >
      <Grid gap={5} className={styles.panels}>
        <Card as="section">
          <div className={styles.band}>
            <h2>{t`Sono un cliente`}</h2>
            <p>{t`Prenota e gestisci le tue visite.`}</p>
          </div>
          <LoginForm as="user" redirectUrl={redirectUrl} welcomesOtherRole />
        </Card>
        <Card as="section">
          <div className={`${styles.band} ${styles.professional}`}>
            <h2>{t`Sono un professionista`}</h2>
            <p>{t`Apri l’agenda e segui i tuoi incassi.`}</p>
          </div>
          <LoginForm as="professional" welcomesOtherRole />
        </Card>
      </Grid>
    </Page>
  );
}
