import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useNavigate, useParams, useSearchParams } from 'react-router-dom';
import type { Reservation } from '#contract/models/reservation.ts';
import { refundTerms } from '#domain/cancellation.ts';
import { can, refusalOf } from '#domain/life-cycle.ts';
import { TEXT_LIMIT } from '#domain/limits.ts';
import * as pages from '#domain/pages.ts';
import { readText, required } from '#domain/readers.ts';
import { api } from '#renderer/api/api.ts';
import { useNow } from '#renderer/api/config.ts';
import { useIsOffline } from '#renderer/api/desktop-status.ts';
import { useApi } from '#renderer/api/queries.ts';
import { useReservation } from '#renderer/entities/agenda/agenda-reads.ts';
import { agendaPath, proposalPath } from '#renderer/entities/agenda/paths.ts';
import { LoadedRecord } from '#renderer/entities/conflict/unsettled.tsx';
import { RefundWarning } from '#renderer/entities/invoice/credit-warnings.tsx';
import { CancelledSession } from '#renderer/entities/package/cancelled-session.tsx';
import { refusalText } from '#renderer/entities/reservation/refusal.ts';
import { infoPath } from '#renderer/entities/site/info-path.ts';
import { NeedsServer } from '#renderer/entities/sync/needs-server.tsx';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { CheckboxField } from '#renderer/ui/form/checkbox-field.tsx';
import { RadioField } from '#renderer/ui/form/choice-field.tsx';
import { Form, SubmitButton } from '#renderer/ui/form/form.tsx';
import { TextAreaField } from '#renderer/ui/form/text-field.tsx';
import { useForm } from '#renderer/ui/form/use-form.ts';
import { formatDay, formatMoney } from '#renderer/ui/format.ts';
import { ActionBar } from '#renderer/ui/layout.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { toast } from '#renderer/ui/toast.ts';
import { type DepositChoice, DepositField, depositOf, settleDeposit } from './deposit.tsx';
import { ReservationFacts } from './reservation-facts.tsx';

/** Lists that are worked through one cancellation after another, by the `via` of the address. */
const LISTS = new Map<string | null, string>([
  ['time-off', pages.timeOff],
  ['old-address', pages.oldAddress],
]);

interface Values {
  cancellationReason: string;
  reach: 'one' | 'following';
  blockTime: boolean;
  deposit: DepositChoice;
  usesSession: boolean;
}

function CancelForm({ reservation }: { reservation: Reservation }): ReactNode {
  const { _id: id, origin, state, seriesId, from, to } = reservation;
  const now = useNow();
  const navigate = useNavigate();
  const isOffline = useIsOffline();
  const list = LISTS.get(useSearchParams()[0].get('via'));
  const isFromTimeOff = list === pages.timeOff;
  const { data: later = [] } = useApi(
    'GET /reservations/:id/series',
    { params: { id } },
    { enabled: seriesId !== null },
  );
  const last = later.at(-1);
  const deposit = depositOf(reservation);
  const isDirect = origin === 'direct';
  const { data: mail } = useApi(
    'GET /clients/:id/mail',
    { params: { id: reservation.clientId ?? '' } },
    { enabled: isDirect },
  );
  const takesTheRest = ({ reach }: Values): boolean => last !== undefined && reach === 'following';
  const canBlock = (values: Values): boolean =>
    state !== 'held' && Date.parse(to) > now && !list && !takesTheRest(values);
  const blocks = (values: Values): boolean => canBlock(values) && values.blockTime;
  const form = useForm<Values>({
    // A direct booking is mostly cancelled because the client rang; a paid one because the professional cannot be there.
    initial: { cancellationReason: '', reach: 'one', blockTime: !isDirect, deposit: '', usesSession: false },
    keepAs: `cancel-${id}`,
    check: (values) => ({
      cancellationReason: !isDirect && required(readText(values.cancellationReason, TEXT_LIMIT.notes)),
      deposit: deposit > 0 && required({ value: values.deposit }),
    }),
    async submit(values) {
      const { cancellationReason, usesSession } = values;
      const body = { cancellationReason, usesSession, blockTime: blocks(values) };
      if (takesTheRest(values))
        await api.call('POST /reservations/:id/seriesCancellation', { params: { id }, body: { usesSession } });
      else await api.call('POST /reservations/:id/cancellation', { params: { id }, body });
      await settleDeposit(reservation, values.deposit);
      if (list) {
        toast(isDirect ? t`Appuntamento annullato` : t`Appuntamento annullato. Abbiamo avvisato il cliente.`);
        return navigate(list, { replace: true });
      }
      const done = infoPath(['cancellationSuccess', isDirect ? undefined : 'customerInformed'], agendaPath(from));
      return navigate(done, { replace: true });
    },
  });

  const refusal = refusalOf('cancelAsProfessional', reservation, now);
  if (refusal && !form.submitting) return <Notice tone="warning">{refusalText(refusal)}</Notice>;
  const terms = refundTerms('cancelAsProfessional', reservation, now);
  const refund = terms && formatMoney(terms.amount);
  const tellClient =
    mail?.isOn && !mail.hasStopped && !isOffline
      ? t`Per questo cliente hai attivato gli avvisi per email.`
      : t`Ricordati di avvisare il cliente.`;
  const freed = isFromTimeOff || blocks(form.values) ? '' : t`L’orario torna libero.`;
  const unpaid = isDirect
    ? `${freed} ${tellClient}`
    : deposit > 0
      ? t`Avvisiamo il cliente. Non si può tornare indietro.`
      : t`Il cliente non ha ancora pagato, quindi non c’è nulla da rimborsare.`;
  const givenBack = ['', 'keep'].includes(form.values.deposit) ? 0 : deposit;
  const count = later.length + 1;
  const lastDay = last && formatDay(last.from);
  const cancelLabel = takesTheRest(form.values)
    ? plural(count, { other: 'Annulla # appuntamenti' })
    : t`Annulla appuntamento`;

  return (
    <Form form={form}>
      {can('proposeMove', reservation, now) && (
        <Notice
          title={t`Hai un imprevisto?`}
          action={
            <NeedsServer>
              <ButtonLink to={proposalPath(id)} replace>{t`Proponi nuovi orari`}</ButtonLink>
            </NeedsServer>
          }
        >
          {t`Invece di annullare puoi offrire tre alternative.`}
        </Notice>
      )}
      {!isDirect && <TextAreaField {...form.field('cancellationReason')} label={t`Messaggio per il cliente`} />}
      {lastDay && (
        <RadioField
          {...form.field('reach')}
          label={t`Si ripete ogni settimana. Che cosa annulli?`}
          options={[
            { value: 'one', label: t`Solo questo appuntamento` },
            { value: 'following', label: t`Questo e tutti i successivi: ${count} appuntamenti, fino a ${lastDay}` },
          ]}
        />
      )}
      {deposit > 0 && <DepositField {...form.field('deposit')} amount={deposit} />}
      <CancelledSession {...form.field('usesSession')} reservation={reservation} />
      {canBlock(form.values) && (
        <CheckboxField {...form.field('blockTime')} label={t`Blocca questo orario in agenda`} />
      )}
      <Notice tone="warning">
        {refund ? t`Il cliente riceve il rimborso completo, ${refund}. Non si può tornare indietro.` : unpaid}
        <RefundWarning saleId={id} amount={terms?.amount ?? givenBack} />
      </Notice>
      <ActionBar>
        <NeedsServer when={!isDirect}>
          <SubmitButton danger>{refund ? t`Annulla e rimborsa ${refund}` : cancelLabel}</SubmitButton>
        </NeedsServer>
      </ActionBar>
    </Form>
  );
}

export default function CancelPage(): ReactNode {
  const { id = '' } = useParams();
  const query = useReservation(id);
  return (
    <Page title={t`Annulla appuntamento`} back={pages.reservation(id)} width="narrow">
      <LoadedRecord id={id} query={query}>
        {(reservation) => (
          <>
            <ReservationFacts reservation={reservation} />
            <CancelForm reservation={reservation} />
          </>
        )}
      </LoadedRecord>
    </Page>
  );
}
