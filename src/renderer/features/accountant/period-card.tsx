import { Button } from '@fluentui/react-components';
import { plural, t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import type { AccountsSummary } from '#contract/endpoints/accountant.ts';
import { monthOfDay } from '#domain/calendar.ts';
import * as pages from '#domain/pages.ts';
import type { Period } from '#domain/sales-period.ts';
import { formatMoney } from '#renderer/ui/format.ts';
import { Card, Grid, Row, Stack } from '#renderer/ui/layout.tsx';
import { withQuery } from '#renderer/ui/paths.ts';
import styles from './accountant.module.css';
import { UploadedDialog } from './uploaded-dialog.tsx';
import { ZipButton } from './zip-button.tsx';

interface PeriodProps {
  period: Period;
  summary: AccountsSummary;
}

function Line({ cents, children }: { cents: number; children: ReactNode }): ReactNode {
  if (cents === 0) return null;
  return (
    <div>
      <dt>{children}</dt>
      <dd>{formatMoney(cents)}</dd>
    </div>
  );
}

function Figure({ label, cents, children }: { label: string; cents: number; children: ReactNode }): ReactNode {
  return (
    <Stack gap={2}>
      <h3>{label}</h3>
      <p className={styles.figure}>{formatMoney(cents)}</p>
      <dl className={styles.lines}>{children}</dl>
    </Stack>
  );
}

function Figures({ summary: { takings, uninvoicedSince, stamps } }: { summary: AccountsSummary }): ReactNode {
  const toIssue = withQuery(pages.uninvoiced, { month: uninvoicedSince && monthOfDay(uninvoicedSince), earlier: 1 });
  return (
    <Grid gap={6}>
      <Figure label={t`Pagato dai clienti`} cents={takings.paid}>
        <Line cents={takings.invoiced}>{t`Fatturato qui, meno le note di credito`}</Line>
        <Line cents={takings.elsewhere}>{t`Fatturato altrove`}</Line>
        <Line cents={takings.uninvoiced}>
          <Link to={toIssue}>{t`Ancora da fatturare`}</Link>
        </Line>
        <Line cents={takings.carried}>{t`Con documento o incasso in un altro periodo`}</Line>
      </Figure>
      <Figure label={t`Imposta di bollo`} cents={stamps.electronic + stamps.virtual + stamps.sticker}>
        <Line cents={stamps.electronic}>{t`Sugli XML, da versare ogni trimestre`}</Line>
        <Line cents={stamps.virtual}>{t`Con il bollo virtuale`}</Line>
        <Line cents={stamps.sticker}>{t`Con le marche da bollo`}</Line>
      </Figure>
    </Grid>
  );
}

export function PeriodCard({ period, summary }: PeriodProps): ReactNode {
  const { invoices, creditNotes, xmlFiles, uploaded } = summary;
  const [showsUploaded, setShowsUploaded] = useState(false);
  const counts = [
    plural(invoices, { 0: 'Nessuna fattura emessa', one: 'Una fattura', other: '# fatture' }),
    creditNotes > 0 && plural(creditNotes, { one: 'una nota di credito', other: '# note di credito' }),
  ];
  return (
    <Card as="section" heading={counts.filter(Boolean).join(', ')}>
      <Figures summary={summary} />
      <p className="muted">{t`Un solo zip con registro, bolli, incassi da fatturare, PDF, XML, dati per il Sistema TS, vendite e fatture delle commissioni. Contiene dati dei tuoi clienti, anche sanitari: mandalo per una via sicura.`}</p>
      <Row>
        <ZipButton zip={['GET /accountant/package.zip', { period }]} label={t`Scarica tutto per il commercialista`} />
        {xmlFiles > 0 && (
          <ZipButton
            zip={['GET /accountant/xml.zip', { period }]}
            appearance="secondary"
            label={t`Solo gli XML (${xmlFiles})`}
          />
        )}
        {uploaded > 0 && (
          <Button
            appearance="subtle"
            onClick={() => setShowsUploaded(true)}
          >{t`Già caricati su SdI (${uploaded})`}</Button>
        )}
      </Row>
      {showsUploaded && <UploadedDialog period={period} onClose={() => setShowsUploaded(false)} />}
    </Card>
  );
}
