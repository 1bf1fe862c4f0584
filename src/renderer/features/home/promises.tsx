import {
  ArrowUndo24Regular,
  CalendarCheckmark24Regular,
  ShieldCheckmark24Regular,
  StarCheckmark24Regular,
} from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { FREE_CANCELLATION_HOURS } from '#domain/limits.ts';
import * as pages from '#domain/pages.ts';
import { guarantee, guaranteeTitle } from '#renderer/entities/site/guarantee.ts';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { Grid, Stack } from '#renderer/ui/layout.tsx';
import styles from './home.module.css';

export function Promises(): ReactNode {
  const promises = [
    {
      icon: <CalendarCheckmark24Regular />,
      title: t`Orari veri, conferma subito`,
      text: t`Vedi l’agenda del professionista com’è in questo momento. L’orario che prenoti è solo tuo, senza telefonate.`,
    },
    {
      icon: <ArrowUndo24Regular />,
      title: t`Puoi cambiare idea`,
      text: t`Paghi con carta e conosci il prezzo prima. Se annulli con più di ${FREE_CANCELLATION_HOURS} ore di anticipo ti rimborsiamo tutto.`,
    },
    { icon: <ShieldCheckmark24Regular />, title: guaranteeTitle(), text: guarantee() },
    {
      icon: <StarCheckmark24Regular />,
      title: t`Recensioni di chi c’è stato`,
      text: t`Può scriverne una solo chi ha prenotato, pagato e fatto davvero la visita.`,
    },
  ];
  return (
    <Stack as="section" gap={5}>
      <h2>{t`Prenotare, senza pensieri`}</h2>
      <Grid as="ul" gap={6} className={styles.promises}>
        {promises.map(({ icon, title, text }) => (
          <li key={title} className={styles.promise}>
            <span>{icon}</span>
            <h3>{title}</h3>
            <p className="muted">{text}</p>
          </li>
        ))}
      </Grid>
    </Stack>
  );
}

export function Invitations(): ReactNode {
  return (
    <section className={styles.invitation}>
      <h2>{t`Ti prendi cura degli altri per mestiere?`}</h2>
      <p>{t`Con Premura hai agenda, pagamenti e nuovi clienti in un posto solo.`}</p>
      <ButtonLink
        to={pages.landing}
        appearance="primary"
        size="large"
      >{t`Scopri Premura per i professionisti`}</ButtonLink>
    </section>
  );
}
