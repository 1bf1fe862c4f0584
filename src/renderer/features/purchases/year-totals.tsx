import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { YearOfExpenses } from '#contract/models/own-invoices.ts';
import { formatMoney } from '#renderer/ui/format.ts';
import { Card, Grid, Stack } from '#renderer/ui/layout.tsx';
import styles from './invoices.module.css';

export function YearTotals({ year, people }: Pick<YearOfExpenses, 'year' | 'people'>): ReactNode {
  if (people.length === 0) return null;
  return (
    <Stack as="section" gap={3}>
      <h2>{t`Per la dichiarazione dei redditi`}</h2>
      <Grid>
        {people.map(({ name, fiscalCode, deductible, untraced, other }) => (
          <Card key={fiscalCode ?? name} gap={3}>
            <div>
              <h3>{name}</h3>
              <small className="muted">{fiscalCode}</small>
            </div>
            <dl className={styles.totals}>
              <dt>{t`Spese sanitarie detraibili`}</dt>
              <dd>{formatMoney(deductible)}</dd>
              {untraced > 0 && (
                <>
                  <dt>{t`Sanitarie senza pagamento tracciabile`}</dt>
                  <dd>{formatMoney(untraced)}</dd>
                </>
              )}
              {other > 0 && (
                <>
                  <dt>{t`Altre spese, non detraibili`}</dt>
                  <dd>{formatMoney(other)}</dd>
                </>
              )}
            </dl>
          </Card>
        ))}
      </Grid>
      <details className={styles.method}>
        <summary>{t`Che cosa entra nel totale`}</summary>
        <p>{t`Contiamo le fatture emesse con Premura e pagate nel ${year}, meno le note di credito. Una visita annullata o mancata non è una spesa sanitaria. La detrazione del 19% richiede carta, POS o bonifico, e ha una franchigia: per il calcolo chiedi al CAF o al commercialista.`}</p>
        <p>{t`Per un familiare contiamo solo le visite che hai prenotato qui. Le fatture dei suoi pacchetti e degli appuntamenti presi in studio te le dà il professionista.`}</p>
      </details>
    </Stack>
  );
}
