import { Button } from '@fluentui/react-components';
import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Service } from '#contract/models/professional.ts';
import { shareOf } from '#domain/money.ts';
import * as pages from '#domain/pages.ts';
import { isPaidAtShop } from '#domain/till.ts';
import { dayOf, instantOf } from '#domain/time.ts';
import { useNow } from '#renderer/api/config.ts';
import { useApi } from '#renderer/api/queries.ts';
import { useWholeList } from '#renderer/api/whole-list.ts';
import { ClientField } from '#renderer/entities/direct-booking/client-field.tsx';
import { MethodField } from '#renderer/entities/till/methods.tsx';
import { leftToPay } from '#renderer/entities/till/money-dialogs.tsx';
import { useMe } from '#renderer/entities/workspace/use-me.ts';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { CheckboxField } from '#renderer/ui/form/checkbox-field.tsx';
import { SelectField } from '#renderer/ui/form/choice-field.tsx';
import { CurrencyField } from '#renderer/ui/form/currency-field.tsx';
import { Form, SubmitButton } from '#renderer/ui/form/form.tsx';
import { TextField } from '#renderer/ui/form/text-field.tsx';
import type { FormState } from '#renderer/ui/form/use-form.ts';
import { formatMoney } from '#renderer/ui/format.ts';
import { Row, Stack } from '#renderer/ui/layout.tsx';
import { Modal } from '#renderer/ui/modal.tsx';
import { Empty, Loaded } from '#renderer/ui/states.tsx';
import styles from './package.module.css';
import { type SaleStart, useSaleForm, type Values } from './use-sale-form.ts';

function CoversBooked({ form, sessions }: { form: FormState<Values>; sessions: number }): ReactNode {
  const { clientId, serviceId } = form.values;
  const today = new Date(instantOf(dayOf(useNow()))).toISOString();
  const { data = [] } = useWholeList('GET /reservations', { query: { clientId, serviceId, 'from.$gte': today } });
  const unpaid = data.filter((each) => each.state === 'confirmed' && isPaidAtShop(each) && !each.package && !each.till);
  const count = Math.min(unpaid.length, sessions);
  const label = plural(count, {
    one: 'Usalo per l’appuntamento già in agenda',
    other: 'Usalo per # appuntamenti già in agenda',
  });
  return count > 0 && <CheckboxField {...form.field('coversBooked')} label={label} />;
}

function perSession(price: number, sessions: number, listPrice: number): string {
  const [each, saving] = [formatMoney(shareOf(price, 1, sessions)), formatMoney(listPrice - price)];
  return listPrice > price ? t`${each} a seduta: risparmia ${saving}.` : t`${each} a seduta.`;
}

function SaleForm({ services, ...start }: SaleStart & { services: Service[] }): ReactNode {
  const { form, typedPrice, sessions, price, listPrice, takenNow } = useSaleForm(services, start);
  const { clientId, pays } = form.values;
  const left = price && takenNow !== undefined ? leftToPay(price - takenNow) : undefined;
  const taken = formatMoney(takenNow ?? 0);
  return (
    <Form form={form}>
      {start.client ? (
        <strong>{start.client.name}</strong>
      ) : (
        <ClientField {...form.field('clientName')} choice={form.values} onChange={form.set} />
      )}
      <SelectField
        {...form.field('serviceId')}
        label={t`Servizio`}
        options={services.map(({ _id, name }) => ({ value: _id, label: name }))}
      />
      <Stack gap={1}>
        <div className={styles.pair}>
          <TextField {...form.field('sessions')} label={t`Sedute`} inputMode="numeric" autoComplete="off" />
          <CurrencyField
            {...form.field('price')}
            value={typedPrice}
            onChange={(typed) => typed !== typedPrice && form.set({ price: typed })}
            label={t`Prezzo del pacchetto`}
          />
        </div>
        <small className="muted" aria-live="polite">
          {price && sessions && listPrice && perSession(price, sessions, listPrice)}
        </small>
      </Stack>
      {clientId && sessions && <CoversBooked form={form} sessions={sessions} />}
      <SelectField
        {...form.field('pays')}
        label={t`Pagamento`}
        hint={pays === 'before' ? t`Non entra nulla in cassa e non resta nulla da pagare: risulta abbuonato.` : left}
        options={[
          { value: 'all', label: t`Tutto adesso` },
          { value: 'part', label: t`Un acconto adesso` },
          { value: 'later', label: t`Più avanti` },
          { value: 'before', label: t`Già pagato prima` },
        ]}
      />
      {pays === 'part' && <CurrencyField {...form.field('amount')} label={t`Acconto`} />}
      {(pays === 'all' || pays === 'part') && <MethodField {...form.field('method')} />}
      <Row>
        <SubmitButton>{takenNow ? t`Vendi e incassa ${taken}` : t`Vendi`}</SubmitButton>
        <Button onClick={start.onClose}>{t`Non ora`}</Button>
      </Row>
    </Form>
  );
}

function WithServices({ professionalId, ...start }: SaleStart & { professionalId: string }): ReactNode {
  const addService = <ButtonLink to={pages.services} appearance="primary">{t`Vai ai servizi`}</ButtonLink>;
  return (
    <Loaded query={useApi('GET /services', { query: { professionalId } })}>
      {(services) =>
        services.length > 0 ? (
          <SaleForm {...start} services={services} />
        ) : (
          <Empty title={t`Prima serve un servizio`} action={addService} />
        )
      }
    </Loaded>
  );
}

export function SellDialog(start: SaleStart): ReactNode {
  return (
    <Modal title={t`Vendi un pacchetto`} onClose={start.onClose}>
      <Loaded query={useMe()}>{(me) => <WithServices {...start} professionalId={me._id} />}</Loaded>
    </Modal>
  );
}
