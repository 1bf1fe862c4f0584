import { t } from '@lingui/core/macro';
import { Fragment, type ReactNode } from 'react';
import type { ProfessionalData } from '#contract/models/account.ts';
import type { Sale } from '#contract/models/sales.ts';
import type { Kpi } from '#domain/kpi.ts';
import { totalsOf } from '#domain/sale-amounts.ts';
import type { DayRange } from '#domain/time.ts';
import { fullName } from '#domain/wording.ts';
import { useNow } from '#renderer/api/config.ts';
import { KpiFigures } from '#renderer/entities/sales/kpi-figures.tsx';
import { firstMonthOf, formatDays, isOneMonth } from '#renderer/entities/sales/period.ts';
import { SaleLinesTable } from '#renderer/entities/sales/sale-lines.tsx';
import { DayChart, ServiceChart } from '#renderer/entities/sales/sales-charts.tsx';
import { formatDate, formatMoney, formatTime } from '#renderer/ui/format.ts';
import styles from './paper.module.css';
import { Letterhead, Paper } from './paper.tsx';
import { SalesTable } from './sales-table.tsx';

function Registry({ me }: { me: ProfessionalData }): ReactNode {
  const facts = [
    [t`Partita IVA`, me.vatNumber],
    [t`Codice fiscale`, me.fiscalCode],
    ['PEC', me.pec],
    ['SDI', me.SDI],
    [t`Email`, me.user.email],
  ].filter(([, value]) => value);
  return (
    <div className={styles.registry}>
      <div>
        <strong>{fullName(me)}</strong>
        <p>{me.profession}</p>
        <p>{me.startinAddress}</p>
      </div>
      <dl>
        {facts.map(([label, value]) => (
          <Fragment key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </Fragment>
        ))}
      </dl>
    </div>
  );
}

function Notes({ sales, by }: Pick<ReportProps, 'sales' | 'by'>): ReactNode {
  const now = useNow();
  const [date, time] = [formatDate(now), formatTime(now)];
  const totals = totalsOf(sales);
  const [retained, direct] = [formatMoney(totals.retained), formatMoney(totals.directTakings)];
  return (
    <section className={styles.notes}>
      <p>{t`Prezzo − sconto − rimborso + coupon = lordo. Lordo − commissione = netto.`}</p>
      <p>
        {by === 'payment'
          ? t`Il lordo comprende ${direct} di incassi diretti.`
          : t`Il lordo comprende ${retained} trattenuti su annullamenti e assenze e ${direct} di incassi diretti.`}
      </p>
      <p>
        {t`Lo sconto di un coupon è a carico di Premura e non cambia il netto.`}{' '}
        {by === 'payment'
          ? t`Un rimborso è una riga a sé, nel giorno in cui è stato disposto: gli importi di un mese concluso non cambiano più.`
          : t`Un rimborso sta sulla riga della sua vendita.`}
      </p>
      <p>{t`Situazione al ${date}, ore ${time}. Non è un documento fiscale.`}</p>
    </section>
  );
}

/** They follow each visit's state, so the report by payment date, whose months must not change, goes without. */
function Figures({ kpi, days }: Pick<ReportProps, 'kpi' | 'days'>): ReactNode {
  const isByDay = isOneMonth(days);
  return (
    <>
      <section className={styles.figures}>
        <h3>{t`Servizi pagati online e svolti`}</h3>
        <KpiFigures kpi={kpi} />
      </section>
      {kpi.reservations > 0 && (
        <section className={styles.figures}>
          <h3>{isByDay ? t`Ricavo lordo per giorno` : t`Ricavo lordo per servizio`}</h3>
          {isByDay ? (
            <DayChart month={firstMonthOf(days)} byDay={kpi.byDay} />
          ) : (
            <ServiceChart byService={kpi.byService} />
          )}
        </section>
      )}
      <section className={styles.figures}>
        <h3>{t`Tutti gli incassi, voce per voce`}</h3>
        <SaleLinesTable lines={kpi.lines} />
      </section>
    </>
  );
}

interface ReportProps {
  me: ProfessionalData;
  days: DayRange;
  by: 'appointment' | 'payment';
  kpi: Kpi;
  sales: Sale[];
}

export function Report({ me, days, by, kpi, sales }: ReportProps): ReactNode {
  const kind = by === 'payment' ? t`Vendite per data di pagamento` : t`Vendite per data dell’appuntamento`;
  const isMonth = isOneMonth(days);
  const none = isMonth ? t`Nessuna vendita in questo mese.` : t`Nessuna vendita in questo periodo.`;
  const total = isMonth ? t`Totale del mese, in euro` : t`Totale del periodo, in euro`;
  return (
    <Paper label={t`Anteprima di stampa`} footer={`${fullName(me)} · ${kind} · ${formatDays(days)}`}>
      <Letterhead kind={kind} title={formatDays(days)} />
      <Registry me={me} />
      {by === 'appointment' && <Figures kpi={kpi} days={days} />}
      <section>
        <h3>{t`Le vendite, una per una`}</h3>
        {sales.length > 0 ? <SalesTable sales={sales} by={by} totalLabel={total} /> : <p>{none}</p>}
      </section>
      <Notes sales={sales} by={by} />
    </Paper>
  );
}
