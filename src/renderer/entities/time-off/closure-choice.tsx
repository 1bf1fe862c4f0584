import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { ClosurePlan } from '#contract/models/closure.ts';
import { type Decision, outcomeOf } from '#domain/closure.ts';
import { RadioField } from '#renderer/ui/form/choice-field.tsx';
import { TextAreaField } from '#renderer/ui/form/text-field.tsx';
import type { FieldBinding } from '#renderer/ui/form/use-form.ts';
import { formatMoney } from '#renderer/ui/format.ts';

/** Whether there is anybody whom Premura could tell. */
export const hasCustomers = ({ bookings, offers }: ClosurePlan): boolean =>
  bookings.some((booking) => outcomeOf(booking, 'refund') === 'refund') ||
  offers.some(({ options }) => options.length > 0);

const refundOf = ({ bookings }: ClosurePlan, decision: Decision): number =>
  bookings.reduce((sum, booking) => sum + (outcomeOf(booking, decision) === 'refund' ? booking.refund : 0), 0);

export function submitLabel(plan: ClosurePlan | undefined, decision: Decision): string {
  if (!plan || decision === 'none') return t`Chiudi l’agenda`;
  const refund = refundOf(plan, decision);
  const amount = formatMoney(refund);
  if (refund === 0) return decision === 'refund' ? t`Chiudi e annulla` : t`Chiudi e proponi gli orari`;
  const proposes = plan.bookings.some((booking) => outcomeOf(booking, decision) === 'propose');
  return proposes ? t`Chiudi, proponi e rimborsa ${amount}` : t`Chiudi e rimborsa ${amount}`;
}

interface ClosureChoiceProps {
  plan: ClosurePlan;
  decision: FieldBinding<Decision>;
  message: FieldBinding<string>;
}

export function ClosureChoice({ plan, decision, message }: ClosureChoiceProps): ReactNode {
  const all = refundOf(plan, 'refund');
  const amount = formatMoney(all);
  const cancelsAny = plan.bookings.some((booking) => outcomeOf(booking, 'refund') === 'refund');
  const isAllAtShop = cancelsAny && all === 0;
  const hints: Record<Decision, string> = {
    propose: isAllAtShop
      ? t`Se un cliente rifiuta, o non risponde prima dell’inizio, l’appuntamento viene annullato.`
      : t`Chi rifiuta, o non risponde prima dell’inizio, riceve il rimborso completo.`,
    refund: t`Non si può tornare indietro.`,
    none: t`I clienti non ricevono nessun avviso.`,
  };
  return (
    <>
      <RadioField
        {...decision}
        label={t`Per chi ha prenotato online`}
        hint={hints[decision.value]}
        options={[
          { value: 'propose', label: t`Proponi a tutti nuovi orari` },
          {
            value: 'refund',
            label: isAllAtShop ? t`Annulla tutti` : t`Annulla e rimborsa tutti (${amount})`,
            disabled: !cancelsAny,
          },
          { value: 'none', label: t`Ci penso io, uno per uno` },
        ]}
      />
      {decision.value !== 'none' && <TextAreaField {...message} label={t`Messaggio per i clienti`} rows={2} />}
    </>
  );
}
