import { Button, Checkbox } from '@fluentui/react-components';
import { plural, t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import type { PlannedSale } from '#contract/endpoints/invoice-batch.ts';
import { LARGEST_BATCH } from '#domain/invoices/batch.ts';
import { readDay } from '#domain/readers.ts';
import type { Month } from '#domain/time.ts';
import { api } from '#renderer/api/api.ts';
import { useNow } from '#renderer/api/config.ts';
import { useBillingProfile } from '#renderer/entities/invoice/use-profile.ts';
import { Form, SubmitButton } from '#renderer/ui/form/form.tsx';
import { TextField } from '#renderer/ui/form/text-field.tsx';
import { useForm } from '#renderer/ui/form/use-form.ts';
import { formatDate, formatMoney } from '#renderer/ui/format.ts';
import { Row } from '#renderer/ui/layout.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import styles from './batch.module.css';
import { nameOf } from './wording.ts';

interface ChoiceProps {
  sales: PlannedSale[];
  skipped: string[];
  onChange: (skipped: string[]) => void;
}

function SaleChoice({ sales, skipped, onChange }: ChoiceProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  if (!isOpen)
    return (
      <Row>
        <Button onClick={() => setOpen(true)}>{t`Scegli quali fatturare`}</Button>
      </Row>
    );
  return (
    <fieldset className={styles.choice} aria-label={t`Incassi da fatturare`}>
      <Checkbox
        ref={focus}
        label={t`Tutti`}
        checked={skipped.length === 0 || (skipped.length < sales.length && 'mixed')}
        onChange={() => onChange(skipped.length === 0 ? sales.map(({ _id }) => _id) : [])}
      />
      {/* The browser's own boxes, since there can be hundreds. */}
      {sales.map(({ _id, serviceName, paidOn, amount, ...sale }) => (
        <label key={_id} className={styles.sale}>
          <input
            type="checkbox"
            checked={!skipped.includes(_id)}
            onChange={({ target }) => onChange(target.checked ? skipped.filter((id) => id !== _id) : [...skipped, _id])}
          />
          <span>
            {nameOf(sale)}
            <small className="muted">{`${formatDate(paidOn)} · ${serviceName}`}</small>
          </span>
          {formatMoney(amount)}
        </label>
      ))}
    </fieldset>
  );
}

const focus = (input: HTMLInputElement | null): void => input?.focus();

function Obstacles({ sales }: { sales: PlannedSale[] }): ReactNode {
  const [lacking, unknown] = [count('lacksDetails'), count('methodUnknown')];
  function count(kind: PlannedSale['obstacle']): number {
    return sales.filter(({ obstacle }) => obstacle === kind).length;
  }
  if (lacking + unknown === 0) return null;
  return (
    <Notice tone="warning">
      {lacking > 0 && (
        <p>
          {plural(lacking, {
            one: 'Un incasso resta fuori: mancano i dati del cliente. Alla fine potrai chiederli.',
            other: '# incassi restano fuori: mancano i dati dei clienti. Alla fine potrai chiederli a tutti insieme.',
          })}
        </p>
      )}
      {unknown > 0 && (
        <p>
          {plural(unknown, {
            one: 'Un incasso resta fuori finché non indichi come è stato pagato.',
            other: '# incassi restano fuori finché non indichi come sono stati pagati.',
          })}
        </p>
      )}
    </Notice>
  );
}

interface BatchFormProps {
  month: Month;
  plan: PlannedSale[];
  onStarted: () => Promise<unknown>;
  onCancel: () => void;
}

export function BatchForm({ month, plan, onStarted, onCancel }: BatchFormProps): ReactNode {
  // A payment that comes in while the dialog is open has not been seen, and is not invoiced.
  const [seen] = useState(() => new Set(plan.map(({ _id }) => _id)));
  const sales = plan.filter(({ _id }) => seen.has(_id));
  const { nextLabel: next, since } = useBillingProfile().data ?? {};
  const earlier = sales.filter(({ paidOn }) => since && paidOn < since).map(({ _id }) => _id);
  const [picked, setSkipped] = useState<string[]>();
  // They have most likely had an invoice elsewhere, and a second could only be undone with a credit note each.
  const skipped = picked ?? earlier;
  const chosen = sales.filter(({ _id }) => !skipped.includes(_id));
  const ready = chosen.filter(({ obstacle }) => !obstacle);
  const [count, sum] = [ready.length, formatMoney(ready.reduce((total, { amount }) => total + amount, 0))];
  const form = useForm({
    initial: { date: formatDate(useNow()) },
    check: ({ date }) => ({ date: readDay(date) }),
    async submit(_, { date }) {
      await api.call('POST /invoice-batch', { body: { period: month, saleIds: chosen.map(({ _id }) => _id), date } });
      await onStarted();
    },
  });

  return (
    <Form form={form}>
      <p aria-live="polite">
        <strong>
          {plural(count, {
            0: 'Nessuna fattura pronta.',
            one: `Una fattura da ${sum}.`,
            other: `# fatture, per ${sum} in tutto.`,
          })}
        </strong>{' '}
        {count > 0 && t`Una fattura emessa non si modifica: si corregge con una nota di credito.`}
      </p>
      {plan.length >= LARGEST_BATCH && (
        <Notice>{t`Sono i primi ${LARGEST_BATCH} incassi: per gli altri, alla fine, ripeti.`}</Notice>
      )}
      <Obstacles sales={chosen} />
      {earlier.length > 0 && (
        <Notice>
          {plural(earlier.length, {
            one: 'Un incasso è di prima che fatturassi qui: sceglilo solo se non ha già una fattura.',
            other: '# incassi sono di prima che fatturassi qui: scegli solo quelli che non hanno già una fattura.',
          })}
        </Notice>
      )}
      {(sales.length > 1 || earlier.length > 0) && <SaleChoice sales={sales} skipped={skipped} onChange={setSkipped} />}
      {count > 0 && (
        <TextField
          {...form.field('date')}
          label={t`Data delle fatture`}
          hint={next && !form.isEdited ? t`Numerate in ordine di pagamento, dalla ${next}.` : undefined}
          placeholder={t`gg/mm/aaaa`}
          autoComplete="off"
        />
      )}
      <Row>
        <SubmitButton disabled={chosen.length === 0}>
          {plural(count, { 0: 'Continua', one: 'Emetti la fattura', other: 'Emetti # fatture' })}
        </SubmitButton>
        <Button onClick={onCancel}>{t`Non ora`}</Button>
      </Row>
    </Form>
  );
}
