import { DocumentText24Regular, type FluentIcon, TicketDiagonal24Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import * as pages from '#domain/pages.ts';
import { SellButton } from '#renderer/entities/package/sell-button.tsx';
import { useTools } from '#renderer/entities/workspace/tools.ts';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { Card, Grid, Row } from '#renderer/ui/layout.tsx';
import { Pill } from '#renderer/ui/notice.tsx';
import { Page } from '#renderer/ui/page.tsx';
import styles from './business.module.css';

interface ToolProps {
  Icon: FluentIcon;
  name: string;
  gain: string;
  /** Where it shows, once it is in use. */
  place: string;
  isInUse: boolean | undefined;
  children: ReactNode;
}

function Tool({ Icon, name, gain, place, isInUse, children }: ToolProps): ReactNode {
  return (
    <Card as="section" aria-label={name} gap={3} className={styles.tool}>
      <Row gap={3}>
        <Icon />
        <h2>{name}</h2>
        {isInUse && <Pill tone="success">{t`In uso`}</Pill>}
      </Row>
      <p>{gain}</p>
      <p className="muted">{place}</p>
      <Row>{children}</Row>
    </Card>
  );
}

/** The one way in to what a plain agenda does without. */
export default function ToolsPage(): ReactNode {
  const { packages, invoices } = useTools();
  return (
    <Page
      title={t`Altri strumenti`}
      lead={t`Sono compresi, e facoltativi: finché non li usi, non compaiono nelle altre schermate.`}
    >
      <Grid>
        <Tool
          Icon={TicketDiagonal24Regular}
          name={t`Pacchetti`}
          gain={t`Vendi un ciclo di sedute a un prezzo unico: gli appuntamenti lo scalano da soli.`}
          place={t`Dal primo che vendi, li trovi in «Cassa» e nella scheda di ogni cliente.`}
          isInUse={packages}
        >
          <SellButton />
          {packages && <ButtonLink to={pages.packages}>{t`Tutti i pacchetti`}</ButtonLink>}
        </Tool>
        <Tool
          Icon={DocumentText24Regular}
          name={t`Fatture`}
          gain={t`Le emetti dagli incassi che hai già qui, con il Sistema TS e i file per il commercialista.`}
          place={t`Una volta impostate, hanno la loro voce nel menu.`}
          isInUse={invoices}
        >
          <ButtonLink to={pages.invoices}>{invoices ? t`Apri le fatture` : t`Scopri le fatture`}</ButtonLink>
        </Tool>
      </Grid>
    </Page>
  );
}
