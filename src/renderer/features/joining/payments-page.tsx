import {
  ArrowUndo20Regular,
  Payment20Regular,
  PersonCall20Regular,
  TicketDiagonal20Regular,
} from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { FREE_CANCELLATION_HOURS, LATE_REFUND_PERCENT } from '#domain/cancellation.ts';
import { PaymentsCard } from '#renderer/entities/workspace/payments-account.tsx';
import { NextStep } from '#renderer/entities/workspace/setup-checklist.tsx';
import { WithMe } from '#renderer/entities/workspace/with-me.tsx';
import { Fact, Facts } from '#renderer/ui/facts.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import { Page } from '#renderer/ui/page.tsx';

export default function PaymentsPage(): ReactNode {
  return (
    <Page title={t`Pagamenti`} lead={t`I dati della carta e del conto restano a Stripe: Premura non li vede.`}>
      <NextStep after="payments" />
      <WithMe Content={PaymentsCard} />
      <Card as="section" heading={t`Come arrivano gli incassi`}>
        <Facts>
          <Fact icon={<Payment20Regular />} label={t`Prenotazioni online`}>
            {t`A te va il prezzo del servizio meno la commissione.`}
          </Fact>
          <Fact icon={<TicketDiagonal20Regular />} label={t({ message: 'Coupon', context: 'plural' })}>
            {t`Lo sconto lo paga Premura: il tuo netto non cambia.`}
          </Fact>
          <Fact icon={<ArrowUndo20Regular />} label={t`Annullamenti`}>
            {t`Chi annulla nelle ultime ${FREE_CANCELLATION_HOURS} ore riceve indietro solo il ${LATE_REFUND_PERCENT}%. Se annulla prima, o se annulli tu, il rimborso è intero.`}
          </Fact>
          <Fact icon={<PersonCall20Regular />} label={t`Prenotazioni dirette`}>
            {t`Quelle che segni tu le incassi di persona, senza commissione.`}
          </Fact>
        </Facts>
      </Card>
    </Page>
  );
}
