import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { OwnLink } from '#contract/endpoints/own-clients.ts';
import * as pages from '#domain/pages.ts';
import { fullName } from '#domain/wording.ts';
import { useApi } from '#renderer/api/queries.ts';
import { whyHidden } from '#renderer/entities/workspace/setup-steps.ts';
import { useMe } from '#renderer/entities/workspace/use-me.ts';
import type { MeProps } from '#renderer/entities/workspace/with-me.tsx';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { CopyField } from '#renderer/ui/copy-field.tsx';
import { Card, Grid, Row, Stack } from '#renderer/ui/layout.tsx';
import { Logo } from '#renderer/ui/logo.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { QrCode } from '#renderer/ui/qr-code.tsx';
import { Loaded } from '#renderer/ui/states.tsx';
import { OwnClientsCard } from './own-clients-card.tsx';
import { Paper, PrintButtons } from './paper.tsx';
import styles from './poster.module.css';

type Props = MeProps & { link: OwnLink };

function Poster({ me, link: { url, allowsPayAtShop } }: Props): ReactNode {
  const name = fullName(me);
  return (
    <Paper label={t`Anteprima della locandina`}>
      <div className={styles.poster}>
        <h2>{t`Prenota quando vuoi`}</h2>
        <div className={styles.arch}>
          <p className={styles.name} data-long={name.length + me.profession.length > 60 || undefined}>
            {name}
            <small>{me.profession}</small>
          </p>
          <QrCode text={url} label={t`Codice QR del tuo link di prenotazione`} size={360} />
        </div>
        <ol className={styles.steps}>
          <li>{t`Inquadra il codice`}</li>
          <li>{t`Scegli l’orario`}</li>
          <li>{allowsPayAtShop ? t`Paga in studio` : t`Paga e hai finito`}</li>
        </ol>
        <div className={styles.foot}>
          <Logo />
          <span>{url.replace(/^https?:\/\//, '')}</span>
        </div>
      </div>
    </Paper>
  );
}

function Share({ me, link }: Props): ReactNode {
  return (
    <Grid gap={5}>
      <Stack>
        {!link.isOpen && (
          <Notice tone="warning" action={<ButtonLink to={pages.agenda}>{t`Vedi cosa manca`}</ButtonLink>}>
            {t`Chi apre il link non può ancora prenotare.`} {whyHidden(me)}
          </Notice>
        )}
        <Card as="section" heading={t`Il tuo link`} gap={3}>
          <p className="muted">{t`Mettilo su WhatsApp, su Instagram e nella tua scheda Google: porta dritto ai tuoi servizi.`}</p>
          <CopyField label={t`Link di prenotazione`} value={link.url} />
        </Card>
        <OwnClientsCard link={link} takesCards={me.checklist.payments} />
        <Card as="section" heading={t`La locandina`} gap={3}>
          <p className="muted">{t`Un foglio A4 per la porta o la sala d’attesa. Il codice non scade e resta valido se cambi prezzi e orari.`}</p>
          <small className="muted">{t`Una locandina senza «invito» nel link funziona ancora, ma non riconosce i tuoi clienti: ristampala.`}</small>
          <Row gap={2}>
            <PrintButtons fileName="premura-locandina.pdf" ready />
          </Row>
        </Card>
      </Stack>
      <Poster me={me} link={link} />
    </Grid>
  );
}

export default function SharePage(): ReactNode {
  const ownLink = useApi('GET /own-link');
  return (
    <Page title={t`Link e locandina`} lead={t`I tuoi clienti prenotano da soli, anche mentre lavori.`} width="wide">
      <Loaded query={useMe()}>
        {(me) => <Loaded query={ownLink}>{(link) => <Share me={me} link={link} />}</Loaded>}
      </Loaded>
    </Page>
  );
}
