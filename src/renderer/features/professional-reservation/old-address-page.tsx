import { Button, Checkbox } from '@fluentui/react-components';
import { Location24Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { BodyOf } from '#contract/client.ts';
import type { Reservation } from '#contract/models/reservation.ts';
import * as pages from '#domain/pages.ts';
import { formatPhone } from '#domain/phone.ts';
import { fullName } from '#domain/wording.ts';
import { api } from '#renderer/api/api.ts';
import { useAtOldAddress } from '#renderer/entities/reservation/old-address.tsx';
import { useMe } from '#renderer/entities/workspace/use-me.ts';
import { ActionButton, ButtonLink } from '#renderer/ui/buttons.tsx';
import { useKept } from '#renderer/ui/form/use-kept.ts';
import { formatWhen } from '#renderer/ui/format.ts';
import { ActionBar, Card, Row } from '#renderer/ui/layout.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { withQuery } from '#renderer/ui/paths.ts';
import { Empty, Loaded } from '#renderer/ui/states.tsx';
import { toast } from '#renderer/ui/toast.ts';
import styles from './reservation.module.css';

interface Call {
  name: string;
  from: string;
  phone: string | null;
}

/** Premura does not write to the clients of direct bookings. */
function ToCall({ calls, onDone }: { calls: Call[]; onDone: () => void }): ReactNode {
  return (
    <Card as="section" heading={t`Da avvisare del nuovo indirizzo`}>
      <ul className={styles.oldAddresses}>
        {calls.map(({ name, from, phone }) => (
          <li key={from}>
            <span>
              {name} <small className="muted">{formatWhen(from)}</small>
            </span>
            {phone && <a href={`tel:${phone}`}>{formatPhone(phone)}</a>}
          </li>
        ))}
      </ul>
      <Row>
        <Button onClick={onDone}>{t`Li ho avvisati`}</Button>
      </Row>
    </Card>
  );
}

interface DecisionProps {
  reservations: Reservation[];
  shop: string | null;
  onRelocated: (reservations: Reservation[]) => void;
}

function Decision({ reservations, shop, onRelocated }: DecisionProps): ReactNode {
  // What is left out, so that a booking that arrives meanwhile is in like the others.
  const { value: leftOut = [], update } = useKept<string[]>('old-address');
  const setLeftOut = (ids: string[]): void => update(() => ids);
  const chosen = reservations.filter(({ _id }) => !leftOut.includes(_id));
  const decide = useMutation({
    async mutationFn(decision: BodyOf<'POST /old-address'>['decision']) {
      await api.call('POST /old-address', { body: { decision, reservationIds: chosen.map(({ _id }) => _id) } });
      if (decision === 'relocate') onRelocated(chosen);
      toast(decision === 'relocate' ? t`Indirizzo aggiornato` : t`Restano dov’erano`);
      setLeftOut([]);
    },
  });
  const button = (decision: 'relocate' | 'keepAddress', label: string): ReactNode => (
    <ActionButton
      appearance={decision === 'relocate' ? 'primary' : 'secondary'}
      disabled={chosen.length === 0}
      busy={decide.isPending}
      onClick={() => decide.mutate(decision)}
    >
      {label}
    </ActionButton>
  );

  return (
    <>
      <Notice title={shop ? t`Ora ricevi in ${shop}` : t`Non ricevi più in studio`}>
        {shop
          ? t`Chi ha prenotato online riceve il nuovo indirizzo, può annullare gratis fino all’inizio e non può essere segnato assente. Avvisa tu i clienti che hai inserito di persona.`
          : t`Conferma quelli che terrai ancora dov’erano. Annulla gli altri: chi ha pagato riceve il rimborso completo.`}{' '}
        {t`Per quelli che restano dov’erano tornano le solite condizioni, se decidi prima del promemoria del giorno precedente.`}
      </Notice>
      <Card>
        <Checkbox
          label={t`Tutti`}
          checked={chosen.length === reservations.length || (chosen.length > 0 && 'mixed')}
          onChange={(_, { checked }) => setLeftOut(checked ? [] : reservations.map(({ _id }) => _id))}
        />
        <ul className={styles.oldAddresses}>
          {reservations.map(({ _id, from, buyer, address, origin }) => (
            <li key={_id}>
              <Checkbox
                checked={!leftOut.includes(_id)}
                onChange={(_, { checked }) =>
                  setLeftOut(checked ? leftOut.filter((id) => id !== _id) : [...leftOut, _id])
                }
                label={
                  <>
                    <strong className="sentence">{formatWhen(from)}</strong>
                    <small className="muted">
                      {[fullName(buyer), origin === 'direct' && t`Inserito da te`, address].filter(Boolean).join(' · ')}
                    </small>
                  </>
                }
              />
              <Link to={withQuery(pages.cancelReservation(_id), { via: 'old-address' })}>{t`Annulla`}</Link>
            </li>
          ))}
        </ul>
      </Card>
      <ActionBar>
        {button('keepAddress', t`Lascia dov’erano`)}
        {shop && button('relocate', t`Porta al nuovo indirizzo`)}
      </ActionBar>
    </>
  );
}

export default function OldAddressPage(): ReactNode {
  const waiting = useAtOldAddress();
  const calls = useKept<Call[]>('old-address-calls');
  function noteCalls(relocated: Reservation[]): void {
    const direct = relocated.filter(({ origin }) => origin === 'direct');
    const more = direct.map(({ buyer, from }) => ({ name: fullName(buyer), from, phone: buyer.phoneNumber }));
    if (more.length > 0) calls.update((before = []) => [...before, ...more]);
  }

  return (
    <Page title={t`Appuntamenti al vecchio indirizzo`} back={pages.agenda} width="narrow">
      {calls.value && <ToCall calls={calls.value} onDone={() => calls.update(() => undefined)} />}
      <Loaded query={useMe()}>
        {({ doesServiceInStore, startinAddress }) => (
          <Loaded query={waiting}>
            {(reservations) =>
              reservations.length > 0 ? (
                <Decision
                  reservations={reservations}
                  shop={doesServiceInStore ? startinAddress : null}
                  onRelocated={noteCalls}
                />
              ) : (
                <Empty
                  icon={<Location24Regular />}
                  title={t`Ogni appuntamento ha l’indirizzo giusto`}
                  action={<ButtonLink to={pages.agenda} appearance="primary">{t`Vai all’agenda`}</ButtonLink>}
                />
              )
            }
          </Loaded>
        )}
      </Loaded>
    </Page>
  );
}
