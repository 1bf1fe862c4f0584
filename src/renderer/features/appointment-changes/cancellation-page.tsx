import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { freeUntil, isDisturbed, type RefundTerms, refundTerms } from '#domain/cancellation.ts';
import { can, refusalOf } from '#domain/life-cycle.ts';
import { FREE_CANCELLATION_HOURS, TEXT_LIMIT } from '#domain/limits.ts';
import * as pages from '#domain/pages.ts';
import { readText } from '#domain/readers.ts';
import { CANCELLATION_REASONS } from '#domain/reservation.ts';
import { SessionAtStake } from '#renderer/entities/package/customer-session.tsx';
import { reasonLabel, RefundNotice, waitForBank } from '#renderer/entities/reservation/cancellation.tsx';
import { causeOf } from '#renderer/entities/reservation/disturbance.tsx';
import { refusalText } from '#renderer/entities/reservation/refusal.ts';
import { stillPaid } from '#renderer/entities/reservation/still-paid.ts';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { RadioField } from '#renderer/ui/form/choice-field.tsx';
import { Form, SubmitButton } from '#renderer/ui/form/form.tsx';
import { TextAreaField } from '#renderer/ui/form/text-field.tsx';
import { useForm } from '#renderer/ui/form/use-form.ts';
import { formatMoney, formatWhen } from '#renderer/ui/format.ts';
import { ActionBar, Card } from '#renderer/ui/layout.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { type ChangeProps, ChangeScreen } from './change-screen.tsx';
import styles from './changes.module.css';
import { useCancel } from './use-change.ts';

function whyThisMuch({ reservation }: ChangeProps, { percentage, amount }: RefundTerms): string {
  const deadline = formatWhen(freeUntil(reservation));
  const cause = causeOf(reservation);
  const kept = formatMoney(stillPaid(reservation) - amount);
  if (reservation.moveState === 'proposed')
    return t`Tutto quanto hai pagato, perché l’imprevisto è del professionista.`;
  if (isDisturbed(reservation)) return t`Tutto quanto hai pagato, perché ${cause}.`;
  if (percentage === 100) return t`Tutto quanto hai pagato, se annulli prima di ${deadline}.`;
  return reservation.freeCancellationLost
    ? t`Il ${percentage}% di quanto hai pagato, perché hai chiesto o scelto uno spostamento nelle ultime ${FREE_CANCELLATION_HOURS} ore. Tratteniamo ${kept}.`
    : t`Il ${percentage}% di quanto hai pagato: la cancellazione era gratuita prima di ${deadline}. Tratteniamo ${kept}.`;
}

function Cancellation({ reservation, now }: ChangeProps): ReactNode {
  const { _id: id } = reservation;
  const cancel = useCancel(reservation);
  const refusal = refusalOf('cancelAsCustomer', reservation, now);
  const terms = refusal ? null : refundTerms('cancelAsCustomer', reservation, now);
  const needsReason = !refusal && !isDisturbed(reservation);
  const form = useForm({
    keepAs: `cancellation-${id}`,
    initial: { cancellationReason: '', cancellationNote: '' },
    check: ({ cancellationReason, cancellationNote }) => ({
      cancellationReason: needsReason && !cancellationReason && t`Scegli un motivo`,
      cancellationNote: cancellationReason === 'other' && readText(cancellationNote, TEXT_LIMIT.notes),
    }),
    submit({ cancellationReason, cancellationNote }) {
      const note = cancellationReason === 'other' ? cancellationNote : undefined;
      return cancel({ cancellationReason, cancellationNote: note, expectedRefund: terms?.amount });
    },
  });

  return (
    // Once there is nothing left to cancel, an earlier failure would only ask to try again.
    <Form form={refusal ? { ...form, failure: undefined } : form}>
      {refusal && (
        <Notice
          tone="warning"
          title={refusalText(refusal)}
          action={<ButtonLink to={pages.appointment(id)} replace>{t`Vai all’appuntamento`}</ButtonLink>}
        />
      )}
      <RefundNotice reservation={reservation} />
      {terms && (
        <section className={styles.refund} data-full={terms.percentage === 100} aria-live="polite">
          <h2>
            <small>{t`Se annulli ora ti rimborsiamo`}</small> {formatMoney(terms.amount)}
          </h2>
          <p>
            {whyThisMuch({ reservation, now }, terms)} {waitForBank(reservation.cases)}
          </p>
        </section>
      )}
      {reservation.package && !refusal && <SessionAtStake reservation={reservation} now={now} />}
      {reservation.paysAtShop && !reservation.package && !refusal && (
        <Notice tone="success">{t`Annullare non costa nulla. Avvisiamo noi il professionista.`}</Notice>
      )}
      {needsReason && (
        <Card>
          <RadioField
            {...form.field('cancellationReason')}
            label={t`Perché annulli?`}
            hint={t`Il professionista vedrà il motivo.`}
            options={CANCELLATION_REASONS.map((value) => ({ value, label: reasonLabel(value) }))}
          />
          {form.values.cancellationReason === 'other' && (
            <TextAreaField {...form.field('cancellationNote')} label={t`Vuoi dirci di più? (facoltativo)`} />
          )}
        </Card>
      )}
      {can('requestMove', reservation, now) && (
        <Notice action={<ButtonLink to={pages.postponement(id)} replace>{t`Cambia data`}</ButtonLink>}>
          {t`È solo l’orario a non andare bene? Spostarlo non costa nulla.`}
        </Notice>
      )}
      <ActionBar>
        <SubmitButton danger disabled={refusal !== null}>{t`Conferma l’annullamento`}</SubmitButton>
      </ActionBar>
    </Form>
  );
}

export default function CancellationPage(): ReactNode {
  return <ChangeScreen title={t`Annulla la prenotazione`} Change={Cancellation} />;
}
