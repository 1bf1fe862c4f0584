import {
  ArrowUndo20Regular,
  LockClosed20Regular,
  Payment20Regular,
  PersonCall20Regular,
  TicketDiagonal20Regular,
} from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { LATE_REFUND_PERCENT } from '#domain/cancellation.ts';
import { FREE_CANCELLATION_HOURS, REPORT_DAYS } from '#domain/limits.ts';
import { useApi } from '#renderer/api/queries.ts';
import { PaymentsCard } from '#renderer/entities/workspace/payments-account.tsx';
import { NextStep } from '#renderer/entities/workspace/setup-checklist.tsx';
import { type MeProps, WithMe } from '#renderer/entities/workspace/with-me.tsx';
import { Fact, Facts } from '#renderer/ui/facts.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { Loaded } from '#renderer/ui/states.tsx';
import { BalanceView } from './balance.tsx';
import { SellerLink, SellerNotice } from './seller-notice.tsx';

/** The account comes first while it needs something, and the balance only once there can be one. */
function MoneyAndAccount({ me }: MeProps): ReactNode {
  const { paymentsEnabled, paymentsStarted } = me.user;
  const query = useApi('GET /balance');
  return (
    <>
      {!paymentsEnabled && <PaymentsCard me={me} />}
      {(paymentsEnabled || paymentsStarted) && (
        <Loaded query={query}>
          {(balance) => (paymentsEnabled || Object.values(balance).some(Boolean)) && <BalanceView balance={balance} />}
        </Loaded>
      )}
      {paymentsEnabled && <PaymentsCard me={me} />}
    </>
  );
}

export default function PaymentsPage(): ReactNode {
  const isSeller = useApi('GET /seller-data').data?.isNeeded;
  return (
    <Page title={t`Pagamenti`} lead={t`Quello che i clienti pagano online: dopo la visita ti inviamo la tua parte.`}>
      <NextStep after="payments" />
      <SellerNotice />
      <WithMe Content={MoneyAndAccount} />
      <SellerLink />
      <Card as="section" heading={t`Come arrivano gli incassi`}>
        <Facts>
          <Fact icon={<Payment20Regular />} label={t`Prenotazioni online`}>
            {t`A te va il prezzo meno la commissione, appena convalidi la visita. Senza convalida, o dopo un’assenza, aspettiamo ${REPORT_DAYS} giorni: il tempo che ha il cliente per segnalare un problema.`}
          </Fact>
          <Fact icon={<TicketDiagonal20Regular />} label={t({ message: 'Coupon', context: 'plural' })}>
            {t`Lo sconto lo paga Premura: il tuo netto non cambia.`}
          </Fact>
          <Fact icon={<ArrowUndo20Regular />} label={t`Annullamenti`}>
            {t`Chi annulla nelle ultime ${FREE_CANCELLATION_HOURS} ore riceve indietro solo il ${LATE_REFUND_PERCENT}%. Se annulla prima, o se annulli tu, il rimborso è intero.`}
          </Fact>
          <Fact icon={<PersonCall20Regular />} label={t`Pagamenti in studio`}>
            {t`Quello che non è pagato online lo incassi di persona, senza commissione. Lo trovi in «Cassa».`}
          </Fact>
          <Fact icon={<LockClosed20Regular />} label={t`Riservatezza`}>
            {t`I dati della carta e del conto restano a Stripe.`}{' '}
            {isSeller && t`Ti chiediamo solo l’IBAN, perché va comunicato all’Agenzia delle Entrate.`}
          </Fact>
        </Facts>
      </Card>
    </Page>
  );
}
