import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import * as pages from '#domain/pages.ts';
import { rangeProblem } from '#domain/sales-period.ts';
import { readEuros } from '#domain/money.ts';
import { isProblem, type Reading } from '#domain/problems.ts';
import { readDay } from '#domain/readers.ts';
import { SALE_LINES } from '#domain/sales.ts';
import { useApi } from '#renderer/api/queries.ts';
import { useSalesBasis } from '#renderer/entities/sales/period.ts';
import { saleLineLabel } from '#renderer/entities/sales/sale-lines.tsx';
import { useMonth } from '#renderer/entities/sales/use-month.ts';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { SelectField } from '#renderer/ui/form/choice-field.tsx';
import { CurrencyField } from '#renderer/ui/form/currency-field.tsx';
import { Form, SubmitButton } from '#renderer/ui/form/form.tsx';
import { TextField } from '#renderer/ui/form/text-field.tsx';
import { useForm } from '#renderer/ui/form/use-form.ts';
import { Card, Grid } from '#renderer/ui/layout.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { withQuery } from '#renderer/ui/paths.ts';
import { Loaded } from '#renderer/ui/states.tsx';
import { type Filters, useFilters, valueOf } from './filters.ts';

const optional = <Value,>(typed: string, read: (typed: string) => Reading<Value>): Reading<Value> | undefined =>
  typed.trim() ? read(typed) : undefined;

function checkHighest({ priceGte, priceLte }: Filters): Reading<number> | string | undefined {
  const highest = optional(priceLte, readEuros);
  const isBelow = highest && !isProblem(highest) && highest.value < (valueOf(readEuros(priceGte)) ?? 0);
  return isBelow ? t`Il prezzo massimo non può essere più basso del minimo` : highest;
}

function checkLastDay({ timestampGte, timestampLte }: Filters): Reading<string> | undefined {
  const first = valueOf(readDay(timestampGte));
  const last = optional(timestampLte, readDay);
  if (!first || !last || isProblem(last)) return last;
  return rangeProblem({ firstDay: first, lastDay: last.value }) ?? last;
}

function FiltersForm(): ReactNode {
  const navigate = useNavigate();
  const month = useMonth();
  const basis = useSalesBasis();
  const services = useApi('GET /sales/services');
  const form = useForm({
    initial: useFilters(),
    check: (values) => ({
      priceGte: optional(values.priceGte, readEuros),
      priceLte: checkHighest(values),
      timestampGte: optional(values.timestampGte, readDay),
      timestampLte: checkLastDay(values),
    }),
    submit(values) {
      const trimmed = Object.fromEntries(Object.entries(values).map(([name, typed]) => [name, typed.trim()]));
      return navigate(withQuery(pages.sales, { month, ...basis, ...trimmed }), { replace: true });
    },
  });
  const { field } = form;
  const lines = SALE_LINES.map((line) => ({ value: line, label: saleLineLabel(line) }));

  return (
    <Card>
      <Form form={form}>
        <TextField {...field('q')} label={t`Cliente o servizio`} type="search" />
        <Loaded query={services} rows={1}>
          {(own) => (
            <SelectField
              {...field('serviceId')}
              label={t`Servizio`}
              placeholder={t`Tutti i servizi`}
              options={own.map(({ _id, name, isDeleted }) => ({
                value: _id,
                label: isDeleted ? t`${name} (eliminato)` : name,
              }))}
            />
          )}
        </Loaded>
        <SelectField {...field('line')} label={t`Tipo di incasso`} placeholder={t`Tutti gli incassi`} options={lines} />
        <Grid columns="small">
          <CurrencyField {...field('priceGte')} label={t`Prezzo minimo`} />
          <CurrencyField {...field('priceLte')} label={t`Prezzo massimo`} />
        </Grid>
        <Grid columns="small">
          <TextField {...field('timestampGte')} label={t`Dal giorno`} placeholder={t`gg/mm/aaaa`} autoComplete="off" />
          <TextField {...field('timestampLte')} label={t`Al giorno`} placeholder={t`gg/mm/aaaa`} autoComplete="off" />
        </Grid>
        <Grid columns="small" gap={3}>
          <SubmitButton>{t`Applica i filtri`}</SubmitButton>
          <ButtonLink
            to={withQuery(pages.sales, { month, ...basis })}
            replace
            size="large"
          >{t`Togli i filtri`}</ButtonLink>
        </Grid>
      </Form>
    </Card>
  );
}

export default function FiltersPage(): ReactNode {
  return (
    <Page title={t`Filtra le vendite`} back={pages.sales} width="narrow">
      <FiltersForm />
    </Page>
  );
}
