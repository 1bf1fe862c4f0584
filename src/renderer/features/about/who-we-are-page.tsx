import { Eye24Regular, LockClosed24Regular, Scales24Regular, StarCheckmark24Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import * as pages from '#domain/pages.ts';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { Row, Stack } from '#renderer/ui/layout.tsx';
import { Page } from '#renderer/ui/page.tsx';
import hills from '#resources/backgrounds/hills.svg';
import hero from '#resources/hero.svg';
import styles from './about.module.css';
import { Banner } from './banner.tsx';
import { type Point, Points } from './points.tsx';

export default function WhoWeArePage(): ReactNode {
  const title = t`Chi siamo`;
  const beliefs: Point[] = [
    [
      <Eye24Regular key="icon" />,
      t`Tutto in chiaro, prima`,
      t`Prezzo, durata e condizioni di annullamento li leggi prima di pagare. Non aggiungiamo spese.`,
    ],
    [
      <StarCheckmark24Regular key="icon" />,
      t`Solo recensioni vere`,
      t`Ognuna nasce da una visita prenotata, pagata e convalidata.`,
    ],
    [
      <Scales24Regular key="icon" />,
      t`I primi posti non si comprano`,
      t`I risultati sono in ordine di voto, poi di visite svolte.`,
    ],
    [
      <LockClosed24Regular key="icon" />,
      t`La salute è affar tuo`,
      t`Le tue note vanno solo al professionista. Niente pubblicità e niente tracciamento.`,
    ],
  ];
  return (
    <Page
      title={title}
      width="wide"
      header={
        <Banner
          title={title}
          picture={hills}
        >{t`Premura è l’attenzione che si ha per qualcuno a cui si tiene. Ci è sembrato il nome giusto.`}</Banner>
      }
    >
      <section className={styles.pair}>
        <Stack className={styles.story}>
          <h2>{t`Prendersi cura di sé dovrebbe essere semplice`}</h2>
          <p>{t`Trovare un bravo fisioterapista vuol dire spesso chiedere in giro, telefonare e aspettare. E chi lavora in proprio non può rispondere al telefono mentre ha le mani su un paziente.`}</p>
          <p>{t`Premura li fa incontrare. Tu vedi gli orari liberi e prenoti, in studio o a casa. Il professionista resta indipendente: sceglie prezzi e orari, e a noi lascia agenda, pagamenti e promemoria.`}</p>
          <Row>
            <ButtonLink to={pages.howItWorks} appearance="primary">{t`Come funziona`}</ButtonLink>
            <ButtonLink to={pages.contactUs}>{t`Contattaci`}</ButtonLink>
          </Row>
        </Stack>
        <img src={hero} alt="" width={720} height={480} className={styles.picture} />
      </section>
      <h2>{t`In che cosa crediamo`}</h2>
      <Points points={beliefs} />
    </Page>
  );
}
