import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import type { Commission } from '#contract/models/catalogue.ts';
import type { Service } from '#contract/models/professional.ts';
import { DURATION_MINUTES, TEXT_LIMIT } from '#domain/limits.ts';
import { readPrice } from '#domain/money.ts';
import * as pages from '#domain/pages.ts';
import { isProblem } from '#domain/problems.ts';
import { readName, readText, required } from '#domain/readers.ts';
import { fitsSomeWindow } from '#domain/schedule.ts';
import { formatDuration } from '#domain/wording.ts';
import { api } from '#renderer/api/api.ts';
import { Earnings } from '#renderer/entities/sales/earnings.tsx';
import type { MeProps } from '#renderer/entities/workspace/with-me.tsx';
import { SelectField } from '#renderer/ui/form/choice-field.tsx';
import { CurrencyField, typedAmount } from '#renderer/ui/form/currency-field.tsx';
import { namesIn, pick, seenIn } from '#renderer/ui/form/edits.ts';
import { Form, SubmitButton } from '#renderer/ui/form/form.tsx';
import { SliderField } from '#renderer/ui/form/slider-field.tsx';
import { TextAreaField, TextField } from '#renderer/ui/form/text-field.tsx';
import { useForm } from '#renderer/ui/form/use-form.ts';
import { Card, Grid } from '#renderer/ui/layout.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { toast } from '#renderer/ui/toast.ts';

type Choice = Pick<Commission, '_id' | 'name' | 'value'>;

/** Lowest first. A service may keep a commission that is no longer offered. */
function commissionChoices(available: Choice[], service?: Service): Choice[] {
  const isKept = service && !available.some(({ _id }) => _id === service.commissionId);
  const kept = isKept ? [{ _id: service.commissionId, name: t`Attuale`, value: service.commission }] : [];
  return [...available, ...kept].toSorted((a, b) => a.value - b.value);
}

export function ServiceForm({
  me,
  service,
  available,
}: MeProps & { service?: Service; available: Commission[] }): ReactNode {
  const navigate = useNavigate();
  const commissions = commissionChoices(available, service);
  const options = commissions.map(({ _id, name, value }) => ({ value: _id, label: `${value}% · ${name}` }));
  const tooLong = t`Nessuna delle tue fasce orarie è così lunga: i clienti non troveranno orari liberi per questo servizio.`;
  const form = useForm({
    keepAs: `service-${service?._id ?? 'new'}-${me.categoryId}`,
    initial: {
      name: service?.name ?? '',
      description: service?.description ?? '',
      duration: service?.duration ?? DURATION_MINUTES.default,
      price: service ? typedAmount(service.price) : '',
      commissionId: service?.commissionId ?? commissions[0]?._id ?? '',
    },
    record: service && {
      name: t`Nome del servizio`,
      description: { label: t`Descrizione`, joins: true },
      duration: { label: t`Durata`, show: formatDuration },
      price: t`Prezzo`,
      commissionId: { label: t`Commissione`, show: (id) => options.find(({ value }) => value === id)?.label ?? '' },
    },
    check: ({ name, description, price }) => ({
      name: readName(name),
      description: required(readText(description, TEXT_LIMIT.description)),
      price: readPrice(price),
    }),
    async submit(typed, edited) {
      const reading = readPrice(typed.price);
      if (isProblem(reading)) return;
      const body = { ...typed, price: reading.value };
      const { fitsSchedule } = await (service
        ? api.call('PUT /services/:id', {
            params: { id: service._id },
            body: { ...pick(body, namesIn(edited)), expected: seenIn(service, edited) },
          })
        : api.call('POST /services', { body }));
      toast(service ? t`Servizio aggiornato` : t`Servizio creato`);
      if (!fitsSchedule) toast(tooLong, 'warning');
      void navigate(pages.services, { replace: true });
    },
  });
  const { field, values } = form;
  const price = readPrice(values.price);
  const commission = commissions.find(({ _id }) => _id === values.commissionId);

  return (
    <Card>
      <Form form={form}>
        <TextField {...field('name')} label={t`Nome del servizio`} autoComplete="off" />
        <TextAreaField
          {...field('description')}
          label={t`Descrizione`}
          hint={t`In che cosa consiste, e per chi è.`}
          rows={3}
        />
        <SliderField
          {...field('duration')}
          label={t`Durata`}
          bounds={DURATION_MINUTES}
          text={formatDuration(values.duration)}
        />
        {!fitsSomeWindow(me.schedulation.days, values.duration) && <Notice tone="warning">{tooLong}</Notice>}
        <Grid columns="small">
          <CurrencyField {...field('price')} label={t`Prezzo`} />
          <SelectField {...field('commissionId')} label={t`Commissione`} options={options} />
        </Grid>
        {commission && <Earnings price={isProblem(price) ? undefined : price.value} commission={commission.value} />}
        <SubmitButton>{t`Salva`}</SubmitButton>
      </Form>
    </Card>
  );
}
