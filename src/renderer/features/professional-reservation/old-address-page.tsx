import { Checkbox } from '@fluentui/react-components';
import { Location24Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import type { BodyOf } from '#contract/client.ts';
import type { Reservation } from '#contract/models/reservation.ts';
import { fullName } from '#domain/wording.ts';
import { api } from '#renderer/api/api.ts';
import { AGENDA, reservationPath } from '#renderer/entities/agenda/paths.ts';
import { useAtOldAddress } from '#renderer/entities/reservation/old-address.tsx';
import { useMe } from '#renderer/entities/workspace/use-me.ts';
import { ActionButton, ButtonLink } from '#renderer/ui/buttons.tsx';
import { formatWhen } from '#renderer/ui/format.ts';
import { ActionBar, Card } from '#renderer/ui/layout.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { Empty, Loaded } from '#renderer/ui/states.tsx';
import { toast } from '#renderer/ui/toast.ts';
import styles from './reservation.module.css';

function Decision({ reservations, shop }: { reservations: Reservation[]; shop: string | null }): ReactNode {
  // What is left out, so that a booking that arrives meanwhile is in like the others.
  const [leftOut, setLeftOut] = useState<string[]>([]);
  const chosen = reservations.filter(({ _id }) => !leftOut.includes(_id));
  const decide = useMutation({
    mutationFn: (decision: BodyOf<'POST /old-address'>['decision']) =>
      api.call('POST /old-address', { body: { decision, reservationIds: chosen.map(({ _id }) => _id) } }),
    onSuccess(_, decision) {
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
          ? t`Chi ha prenotato online riceve il nuovo indirizzo, e per 24 ore può annullare gratis. Avvisa tu i clienti che hai inserito di persona.`
          : t`Conferma quelli che terrai ancora dov’erano. Apri gli altri e annullali: chi ha pagato riceve il rimborso completo.`}
      </Notice>
      <Card>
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
              <Link to={reservationPath(_id)}>{t`Apri`}</Link>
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
  return (
    <Page title={t`Appuntamenti al vecchio indirizzo`} back={AGENDA} width="narrow">
      <Loaded query={useMe()}>
        {({ doesServiceInStore, startinAddress }) => (
          <Loaded query={waiting}>
            {(reservations) =>
              reservations.length > 0 ? (
                <Decision reservations={reservations} shop={doesServiceInStore ? startinAddress : null} />
              ) : (
                <Empty
                  icon={<Location24Regular />}
                  title={t`Ogni appuntamento ha l’indirizzo giusto`}
                  action={<ButtonLink to={AGENDA} appearance="primary">{t`Vai all’agenda`}</ButtonLink>}
                />
              )
            }
          </Loaded>
        )}
      </Loaded>
    </Page>
  );
}
