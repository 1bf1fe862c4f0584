import { Button } from '@fluentui/react-components';
import { ArrowDownload20Regular, Print20Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import { yearOf } from '#domain/calendar.ts';
import * as pages from '#domain/pages.ts';
import { daysOfPeriod, periodOfDays, salesFileName } from '#domain/sales-period.ts';
import type { DayRange } from '#domain/time.ts';
import { api } from '#renderer/api/api.ts';
import { type Basis, daysQuery, formatDays, isOneMonth } from '#renderer/entities/sales/period.ts';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { RadioField } from '#renderer/ui/form/choice-field.tsx';
import { Form, SubmitButton } from '#renderer/ui/form/form.tsx';
import { useForm } from '#renderer/ui/form/use-form.ts';
import { Grid } from '#renderer/ui/layout.tsx';
import { Modal } from '#renderer/ui/modal.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { withQuery } from '#renderer/ui/paths.ts';
import { saveFile } from '#renderer/ui/save-file.ts';

interface Choices {
  period: string;
  by: 'appointment' | 'payment';
  format: 'xlsx' | 'csv';
}

interface Shown {
  days: DayRange;
  basis: Basis;
}

function ExportDialog({ days, basis, onClose }: Shown & { onClose: () => void }): ReactNode {
  const shown = periodOfDays(days);
  const year = String(yearOf(days.firstDay));
  const periods = new Set([shown, year, String(Number(year) - 1)]);
  const form = useForm<Choices>({
    initial: { period: shown, by: basis.by, format: 'xlsx' },
    async submit({ period, by, format }) {
      const file = await api.call(`GET /sales/export.${format}`, { query: { ...basis, period, by } });
      saveFile(salesFileName(period, { ...basis, by }, format), file);
      onClose();
    },
  });
  return (
    <Modal title={t`Esporta gli incassi`} onClose={onClose}>
      <p className="muted">{t`Ogni incasso con metodo, lordo, sconto, rimborso, commissione e netto. I totali sono quelli del report stampato.`}</p>
      {basis.only && (
        <Notice tone="warning">{t`Il file avrà solo gli incassi online, come l’elenco che stai guardando.`}</Notice>
      )}
      <Form form={form}>
        <Grid columns="small">
          <RadioField
            {...form.field('period')}
            label={t`Periodo`}
            options={Array.from(periods, (value) => ({ value, label: formatDays(daysOfPeriod(value)) }))}
          />
          <RadioField
            {...form.field('format')}
            label={t`Formato`}
            options={[
              { value: 'xlsx', label: 'Excel (xlsx)' },
              { value: 'csv', label: 'CSV' },
            ]}
          />
        </Grid>
        <RadioField
          {...form.field('by')}
          label={t`Quale data conta`}
          hint={t`Per sapere che cosa è entrato nel periodo, scegli la data di pagamento.`}
          options={[
            { value: 'payment', label: t`Data di pagamento` },
            { value: 'appointment', label: t`Data dell’appuntamento` },
          ]}
        />
        <SubmitButton icon={<ArrowDownload20Regular />}>{t`Scarica`}</SubmitButton>
      </Form>
    </Modal>
  );
}

/** The way to a period's printed report and to its spreadsheets. */
export function SalesExports({ days, basis }: Shown): ReactNode {
  const [exporting, setExporting] = useState(false);
  return (
    <>
      <ButtonLink to={withQuery(pages.salesReport, { ...daysQuery(days), ...basis })} icon={<Print20Regular />}>
        {isOneMonth(days) ? t`Report del mese` : t`Report del periodo`}
      </ButtonLink>
      <Button icon={<ArrowDownload20Regular />} onClick={() => setExporting(true)}>{t`Esporta`}</Button>
      {exporting && <ExportDialog days={days} basis={basis} onClose={() => setExporting(false)} />}
    </>
  );
}
