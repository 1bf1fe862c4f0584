import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import type { CaseFile } from '#contract/models/case.ts';
import { type Decision as Kind, isClaim } from '#domain/cases.ts';
import { api } from '#renderer/api/api.ts';
import { useApi } from '#renderer/api/queries.ts';
import { refreshed } from '#renderer/api/refresh.ts';
import { SuspensionEffects, useSuspensionEffects } from '#renderer/backoffice/accounts/suspension.tsx';
import { readReason, ReasonField } from '#renderer/backoffice/parts/dialogs.tsx';
import { useSeenAmount } from '#renderer/backoffice/parts/seen-amount.tsx';
import { readRefund, RefundSplit } from '#renderer/backoffice/reservations/refund-parts.tsx';
import { RadioField } from '#renderer/ui/form/choice-field.tsx';
import { CurrencyField } from '#renderer/ui/form/currency-field.tsx';
import { Form, SubmitButton } from '#renderer/ui/form/form.tsx';
import { useForm } from '#renderer/ui/form/use-form.ts';
import { formatMoney } from '#renderer/ui/format.ts';
import { Card } from '#renderer/ui/layout.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { Loaded } from '#renderer/ui/states.tsx';
import { toast } from '#renderer/ui/toast.ts';
import { Settled } from './settled.tsx';

type Choice = Kind | 'part' | '';

const words = (text: string): string => text.replaceAll(/\s/g, '');

function optionsOf(file: CaseFile): { value: Choice; label: string }[] {
  const all = formatMoney(file.refundable);
  const labels: Record<Exclude<Choice, ''>, string> = {
    refund: t`Rimborsa tutto: ${all}`,
    part: t`Rimborsa una parte`,
    reject: isClaim(file) ? t`Nessun rimborso` : t`Respingi la segnalazione`,
    hideReview: t`Nascondi la recensione`,
    suspend: t`Sospendi il professionista`,
  };
  return file.decisions
    .flatMap((decision) => (decision === 'refund' ? (['refund', 'part'] as const) : decision))
    .map((value) => ({ value, label: labels[value] }));
}

function Shares({ id, amount }: { id: string; amount: number }): ReactNode {
  return (
    <Loaded query={useApi('GET /backoffice/reservations/:id', { params: { id } })} rows={1}>
      {(reservation) => <RefundSplit of={reservation} amount={amount} />}
    </Loaded>
  );
}

function Suspending({ id }: { id: string }): ReactNode {
  return (
    <Loaded query={useSuspensionEffects(id)} rows={1}>
      {(effects) => <SuspensionEffects of={effects} />}
    </Loaded>
  );
}

function Consequence({ file, choice, amount }: { file: CaseFile; choice: Choice; amount: number }): ReactNode {
  if (choice === 'suspend') return <Suspending id={file.professional.userId} />;
  if (choice === 'hideReview') return <p>{t`La recensione sparisce dal profilo e non conta più nella media.`}</p>;
  if (choice !== 'reject') return choice && file.visit && <Shares id={file.visit._id} amount={amount} />;
  const paid = formatMoney(file.refundable);
  return (
    <p>
      {isClaim(file)
        ? t`Il cliente non riavrà i ${paid} pagati, e il professionista riceve la sua parte.`
        : t`Non cambia niente.`}
    </p>
  );
}

export function Decision({ file }: { file: CaseFile }): ReactNode {
  const [refundable, changed] = useSeenAmount(file.refundable);
  const [wasSent, setSent] = useState(false);
  const amountOf = ({ choice, amount }: { choice: Choice; amount: string }): number =>
    choice === 'refund' ? refundable : choice === 'part' ? readRefund(amount, refundable).cents : 0;
  const form = useForm({
    keepAs: `decision-${file._id}`,
    initial: { choice: '' as Choice, amount: '', reason: '' },
    check: ({ choice, amount, reason }) => ({
      choice: choice === '' && t`Scegli come chiudere la segnalazione.`,
      amount: choice === 'part' && readRefund(amount, refundable).fault,
      reason: readReason(reason),
    }),
    async submit(values) {
      const { choice, reason } = values;
      if (choice === '') return;
      await api.call('POST /backoffice/cases/:id/decision', {
        params: { id: file._id },
        body: {
          decision: choice === 'part' ? 'refund' : choice,
          amount: choice === 'part' ? amountOf(values) : undefined,
          reason,
          expectedRefundable: refundable,
        },
      });
      setSent(true);
      toast(t`Decisione inviata alle parti`);
      await refreshed();
    },
  });
  const { choice, reason } = form.values;

  if (file.status === 'closed') {
    // After a lost answer, the verdict is this very one.
    const isOurs = wasSent || form.submitting || words(file.verdict?.reason ?? '') === words(reason);
    return (
      <Settled
        file={file}
        unsent={isOurs ? undefined : reason}
        onDiscard={form.discard}
        takesFocus={wasSent || form.refusals > 0}
      />
    );
  }
  const amount = amountOf(form.values);
  const euros = formatMoney(amount);
  const close = choice === 'suspend' ? t`Sospendi il professionista` : t`Chiudi la segnalazione`;
  return (
    <Card as="section" heading={t`La tua decisione`}>
      {file.status !== 'awaitingOperator' && (
        <Notice>{t`Una delle parti ha ancora tempo per rispondere. Decidi ora solo se non si può aspettare.`}</Notice>
      )}
      <Form form={form}>
        {!form.submitting && changed}
        <RadioField {...form.field('choice')} label={t`Esito`} options={optionsOf(file)} />
        {choice === 'part' && <CurrencyField {...form.field('amount')} label={t`Importo da rimborsare`} />}
        <Consequence file={file} choice={choice} amount={amount} />
        <ReasonField
          {...form.field('reason')}
          readBy={
            file.kind === 'profile'
              ? t`Lo leggono entrambi: non nominare chi ha segnalato. La decisione è definitiva.`
              : t`Lo leggono il cliente e il professionista. La decisione è definitiva.`
          }
        />
        <SubmitButton danger={choice === 'suspend'}>{amount > 0 ? t`Rimborsa ${euros} e chiudi` : close}</SubmitButton>
      </Form>
    </Card>
  );
}
