import { t } from '@lingui/core/macro';
import { Fragment, type ReactNode } from 'react';
import type { ProfessionalData } from '#contract/models/account.ts';
import type { Activity, Sale } from '#contract/models/sales.ts';
import { kpiOf } from '#domain/kpi.ts';
import { totalsOf } from '#domain/sale-amounts.ts';
import { takingsOf } from '#domain/takings.ts';
import type { DayRange } from '#domain/time.ts';
import { fullName } from '#domain/wording.ts';
import { WholeBusiness } from '#renderer/entities/sales/business-figures.tsx';
import { KpiFigures } from '#renderer/entities/sales/kpi-figures.tsx';
import { type Basis, formatDays, isOneMonth } from '#renderer/entities/sales/period.ts';
import { SaleLinesTable } from '#renderer/entities/sales/sale-lines.tsx';
import { BarChart, methodsOf, TimeChart } from '#renderer/entities/sales/sales-charts.tsx';
import { formatMoney } from '#renderer/ui/format.ts';
import styles from './paper.module.css';
import { Letterhead, Paper } from './paper.tsx';
import { SalesTable } from './sales-table.tsx';
import { SyncNote, useAsOf } from './sync-note.tsx';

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
  const { date, time } = useAsOf('report');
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

function Figures({ activity, sales, days, by, only }: ReportProps): ReactNode {
  const takings = takingsOf(sales, by);
  const overTime = isOneMonth(days) ? t`Incassi per giorno` : t`Incassi per mese`;
  const section = (heading: string, content: ReactNode): ReactNode => (
    <section className={styles.figures}>
      <h3>{heading}</h3>
      {content}
    </section>
  );
  const counted = sales.map((sale) => ({ ...sale, takings: sale, from: Date.parse(sale.from) }));
  return (
    <>
      {!only && section(t`Tutta l’attività`, <WholeBusiness figures={{ takings, activity }} />)}
      {only && by === 'appointment' && section(t`Servizi pagati online e svolti`, <KpiFigures kpi={kpiOf(counted)} />)}
      {takings.byDay.length > 0 && (
        <>
          {!only &&
            section(
              t`Incassi per metodo`,
              <BarChart label={t`Incassi per metodo`} bars={methodsOf(takings.byMethod)} />,
            )}
          {takings.byDay.length > 1 &&
            section(overTime, <TimeChart label={overTime} days={days} byDay={takings.byDay} />)}
        </>
      )}
      {/* A sale's line moves on with its visit, and by payment date a month that has ended must not change. */}
      {by === 'appointment' &&
        section(t`Gli incassi, voce per voce`, <SaleLinesTable lines={takings.lines} only={only} />)}
    </>
  );
}

interface ReportProps extends Basis {
  me: ProfessionalData;
  days: DayRange;
  activity: Activity;
  sales: Sale[];
}

export function Report(props: ReportProps): ReactNode {
  const { me, days, by, only, sales } = props;
  const dating = by === 'payment' ? t`Vendite per data di pagamento` : t`Vendite per data dell’appuntamento`;
  const kind = only ? t`${dating}, solo online` : dating;
  const isMonth = isOneMonth(days);
  const none = isMonth ? t`Nessuna vendita in questo mese.` : t`Nessuna vendita in questo periodo.`;
  const total = isMonth ? t`Totale del mese, in euro` : t`Totale del periodo, in euro`;
  return (
    <Paper label={t`Anteprima di stampa`} footer={`${fullName(me)} · ${kind} · ${formatDays(days)}`}>
      <Letterhead kind={kind} title={formatDays(days)} />
      <SyncNote />
      <Registry me={me} />
      <Figures {...props} />
      <section>
        <h3>{t`Le vendite, una per una`}</h3>
        {sales.length > 0 ? <SalesTable sales={sales} by={by} totalLabel={total} /> : <p>{none}</p>}
      </section>
      <Notes sales={sales} by={by} />
    </Paper>
  );
}
