import { Button } from '@fluentui/react-components';
import { Dismiss20Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import { useParams, useSearchParams } from 'react-router-dom';
import type { Reservation } from '#contract/models/reservation.ts';
import { freeCancellationLoss, freeUntil } from '#domain/cancellation.ts';
import { can, refusalOf } from '#domain/life-cycle.ts';
import { MOVE_OPTION_COUNT, TEXT_LIMIT } from '#domain/limits.ts';
import * as pages from '#domain/pages.ts';
import { readText } from '#domain/readers.ts';
import { fullName } from '#domain/wording.ts';
import { api } from '#renderer/api/api.ts';
import { useNow } from '#renderer/api/config.ts';
import { useReservation } from '#renderer/entities/agenda/agenda-reads.ts';
import { proposalPath } from '#renderer/entities/agenda/paths.ts';
import { refusalText } from '#renderer/entities/reservation/refusal.ts';
import { stillPaid } from '#renderer/entities/reservation/still-paid.ts';
import { SlotPicker } from '#renderer/entities/slot/slot-picker.tsx';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { CheckboxField } from '#renderer/ui/form/checkbox-field.tsx';
import { Form, SubmitButton } from '#renderer/ui/form/form.tsx';
import { TextAreaField } from '#renderer/ui/form/text-field.tsx';
import { useForm } from '#renderer/ui/form/use-form.ts';
import { dayOfMoment, formatMoney, formatWhen } from '#renderer/ui/format.ts';
import { ActionBar } from '#renderer/ui/layout.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { Loaded } from '#renderer/ui/states.tsx';
import { toast } from '#renderer/ui/toast.ts';
import { useGoBack } from '#renderer/ui/use-go-back.ts';
import { DeclineDialog } from './action-dialogs.tsx';
import styles from './reservation.module.css';
import { TermsNotice } from './terms-notice.tsx';

function Picked({ starts, onRemove }: { starts: string[]; onRemove: (from: string) => void }): ReactNode {
  return (
    <ol className={styles.picked} aria-label={t`Orari scelti`}>
      {Array.from({ length: MOVE_OPTION_COUNT }, (_, index) => {
        const from = starts[index];
        const number = index + 1;
        if (!from) return <li key={number}>{t`Alternativa ${number}`}</li>;
        const when = formatWhen(from);
        return (
          <li key={from}>
            <span className="sentence">{when}</span>
            <Button
              appearance="transparent"
              icon={<Dismiss20Regular />}
              aria-label={t`Togli ${when}`}
              onClick={() => onRemove(from)}
            />
          </li>
        );
      })}
    </ol>
  );
}

function Options({ reservation, isProposal }: { reservation: Reservation; isProposal: boolean }): ReactNode {
  const { _id: id } = reservation;
  const now = useNow();
  const goBack = useGoBack(pages.reservation(id));
  const [day, setDay] = useState(dayOfMoment(reservation.from));
  const [isDeclining, setDeclining] = useState(false);
  const form = useForm<{ starts: string[]; message: string; blockTime: boolean }>({
    initial: { starts: [], message: '', blockTime: true },
    keepAs: `change-${id}`,
    check: ({ message }) => ({ message: readText(message, TEXT_LIMIT.notes) }),
    async submit({ starts, message, blockTime }) {
      const body = { movingOptions: starts.map((from) => ({ from })), message };
      if (isProposal)
        await api.call('POST /reservations/:id/moveProposal', { params: { id }, body: { ...body, blockTime } });
      else await api.call('POST /reservations/:id/setMoveOptions', { params: { id }, body });
      toast(t`Orari inviati al cliente`);
      goBack();
    },
  });
  const { starts } = form.values;
  const count = starts.length;
  const paid = formatMoney(stillPaid(reservation));
  const restoresFreeCancellation =
    !reservation.paysAtShop &&
    now >= freeUntil(reservation) &&
    !freeCancellationLoss({ ...reservation, chooseBy: null }, now);

  function toggle(from: string): void {
    if (starts.includes(from)) form.set({ starts: starts.filter((other) => other !== from) });
    else if (from === reservation.from) toast(t`Questo è l’orario attuale: scegline un altro.`, 'warning');
    else if (count === MOVE_OPTION_COUNT) toast(t`Hai già scelto tre orari: togline uno per cambiarlo.`, 'warning');
    else form.set({ starts: [...starts, from].toSorted() });
  }

  const refusal = refusalOf(isProposal ? 'proposeMove' : 'answerMove', reservation, now);
  if (refusal && !form.submitting) {
    const propose = <ButtonLink to={proposalPath(id)} replace>{t`Proponi nuovi orari`}</ButtonLink>;
    return (
      <Notice tone="warning" action={can('proposeMove', reservation, now) && propose}>
        {refusalText(refusal)}
      </Notice>
    );
  }
  return (
    <Form form={form}>
      <SlotPicker
        source={{ reservationId: id }}
        day={day}
        onDayChange={setDay}
        selected={starts}
        onPick={({ from }) => toggle(from)}
      />
      <Picked starts={starts} onRemove={toggle} />
      <TextAreaField {...form.field('message')} label={t`Messaggio per il cliente (facoltativo)`} rows={2} />
      {isProposal && (
        <CheckboxField {...form.field('blockTime')} label={t`Quando si libera, blocca l’orario attuale in agenda`} />
      )}
      <Notice>
        {t`Gli orari proposti restano prenotabili da altri finché il cliente non sceglie.`}{' '}
        {isProposal &&
          (reservation.paysAtShop
            ? t`Se rifiuta, o non risponde prima dell’inizio, l’appuntamento viene annullato.`
            : t`Se li rifiuta, o non risponde prima dell’inizio, gli rimborsiamo ${paid}. Anche se ritiri la proposta, potrà annullare gratis finché non conferma.`)}
        {!isProposal && restoresFreeCancellation && t`Con il nuovo orario il cliente torna a poter annullare gratis.`}
      </Notice>
      {!isProposal && <TermsNotice reservation={reservation} />}
      <ActionBar>
        <output>{t`${count} di ${MOVE_OPTION_COUNT} orari scelti`}</output>
        {can('declineMove', reservation, now) && <Button onClick={() => setDeclining(true)}>{t`Rifiuta`}</Button>}
        <SubmitButton disabled={count < MOVE_OPTION_COUNT}>{t`Invia i tre orari`}</SubmitButton>
      </ActionBar>
      {isDeclining && <DeclineDialog reservation={reservation} onClose={() => setDeclining(false)} onDone={goBack} />}
    </Form>
  );
}

/** Answers a customer's request or, with `propose` in the query, offers new times unasked. */
export default function ChangePage(): ReactNode {
  const { id = '' } = useParams();
  const [search] = useSearchParams();
  const query = useReservation(id);
  const isProposal = search.has('propose');
  const { data } = query;
  return (
    <Page
      title={isProposal ? t`Proponi nuovi orari` : t`Proponi tre orari`}
      lead={data && `${fullName(data.buyer)} · ${data.materializedService.name} · ${formatWhen(data.from)}`}
      back={pages.reservation(id)}
    >
      <Loaded query={query}>{(reservation) => <Options reservation={reservation} isProposal={isProposal} />}</Loaded>
    </Page>
  );
}
