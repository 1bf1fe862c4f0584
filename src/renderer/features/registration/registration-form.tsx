import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { ProfessionalData } from '#contract/models/account.ts';
import type { RegisterCheck } from '#contract/models/register.ts';
import * as pages from '#domain/pages.ts';
import { isProblem } from '#domain/problems.ts';
import { required } from '#domain/readers.ts';
import { type Order, ORDER_NAMES, ORDERS, type Registration } from '#domain/register/orders.ts';
import { readOrderArea, readRegisterNumber } from '#domain/register/readers.ts';
import { fullName } from '#domain/wording.ts';
import { api } from '#renderer/api/api.ts';
import { CheckWarning } from '#renderer/entities/workspace/check-warning.tsx';
import { SelectField } from '#renderer/ui/form/choice-field.tsx';
import { Form, SubmitButton } from '#renderer/ui/form/form.tsx';
import { TextField } from '#renderer/ui/form/text-field.tsx';
import { useForm } from '#renderer/ui/form/use-form.ts';
import { Card, Grid, Row } from '#renderer/ui/layout.tsx';
import { toast } from '#renderer/ui/toast.ts';

interface Values {
  order: Order | '';
  area: string;
  number: string;
}

const BLANK: Values = { order: '', area: '', number: '' };

function registrationIn(values: Values): Registration | undefined {
  const { order } = values;
  const [area, number] = [readOrderArea(values.area), readRegisterNumber(values.number)];
  return order && !isProblem(area) && !isProblem(number)
    ? { order, area: area.value, number: number.value }
    : undefined;
}

export function RegistrationForm({ me, check }: { me: ProfessionalData; check: RegisterCheck }): ReactNode {
  const form = useForm<Values>({
    keepAs: 'registration',
    initial: check.given ?? BLANK,
    record: {
      order: { label: t`Ordine`, show: (order) => order && ORDER_NAMES[order] },
      area: t`Provincia o regione dell’ordine`,
      number: t`Numero d’iscrizione`,
    },
    check: ({ order, area, number }) => ({
      order: required({ value: order }),
      area: readOrderArea(area),
      number: readRegisterNumber(number),
    }),
    async submit(values) {
      const body = registrationIn(values);
      if (!body) return;
      const { registration } = await api.call('PUT /professionaldatas/me/registration', { body });
      toast(registration ? t`Iscrizione all’albo verificata` : t`Dati inviati: ti avvisiamo dopo la verifica`);
    },
  });
  const name = fullName(me);
  const isUpToThem = check.status !== 'pending' && check.status !== 'approved';

  return (
    <Form form={form}>
      <Card as="section" heading={t`I tuoi dati nell’albo`}>
        <SelectField
          {...form.field('order')}
          label={t`Ordine`}
          placeholder={t`Scegli il tuo ordine`}
          options={ORDERS.map((value) => ({ value, label: ORDER_NAMES[value], lang: 'it' }))}
        />
        <Grid>
          <TextField
            {...form.field('area')}
            label={t`Provincia o regione dell’ordine`}
            hint={t`Per esempio «Milano», «MI» o «Lazio».`}
            autoComplete="off"
          />
          <TextField
            {...form.field('number')}
            label={t`Numero d’iscrizione`}
            hint={t`Come compare nell’albo o sul tesserino.`}
            autoComplete="off"
          />
        </Grid>
        <p className="muted">
          {t`Nell’albo cerchiamo il nome ${name}.`} <Link to={pages.registry}>{t`Correggi il nome`}</Link>
        </p>
      </Card>
      <CheckWarning me={me} given={registrationIn(form.values)} />
      {(isUpToThem || form.isEdited) && (
        <Row>
          <SubmitButton>{t`Invia per la verifica`}</SubmitButton>
        </Row>
      )}
    </Form>
  );
}
