import { Button } from '@fluentui/react-components';
import { CalendarCheckmark24Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import { hasFreeOption, refusalOf } from '#domain/life-cycle.ts';
import * as pages from '#domain/pages.ts';
import { MINUTE } from '#domain/time.ts';
import { refusalText } from '#renderer/entities/reservation/refusal.ts';
import { stillPaid } from '#renderer/entities/reservation/still-paid.ts';
import { ActionButton, ButtonLink } from '#renderer/ui/buttons.tsx';
import { ConfirmDialog } from '#renderer/ui/confirm-dialog.tsx';
import { formatDay, formatMoney, formatTimes, formatWhen } from '#renderer/ui/format.ts';
import { ActionBar } from '#renderer/ui/layout.tsx';
import { Notice, Pill } from '#renderer/ui/notice.tsx';
import { Empty } from '#renderer/ui/states.tsx';
import { useQueryState } from '#renderer/ui/use-query-state.ts';
import { type ChangeProps, ChangeScreen } from './change-screen.tsx';
import styles from './changes.module.css';
import { NewTerms } from './new-terms.tsx';
import { useCancel, useMove, useWithdrawRequest } from './use-change.ts';

function DeclineProposal({ reservation }: ChangeProps): ReactNode {
  const { paysAtShop } = reservation;
  const total = paysAtShop ? 0 : stillPaid(reservation);
  const [asking, setAsking] = useState(false);
  const cancel = useCancel(reservation);
  const amount = formatMoney(total);
  return (
    <>
      <Button size="large" onClick={() => setAsking(true)}>{t`Nessuno va bene`}</Button>
      {asking && (
        <ConfirmDialog
          danger
          title={t`Annulli l’appuntamento?`}
          confirmLabel={paysAtShop ? t`Annulla prenotazione` : t`Annulla e rimborsami`}
          onConfirm={() => cancel({ expectedRefund: total })}
          onClose={() => setAsking(false)}
        >
          {paysAtShop
            ? t`Annullare non costa nulla. Avvisiamo noi il professionista.`
            : t`Ti rimborsiamo tutto: ${amount}, sulla carta con cui hai pagato.`}
        </ConfirmDialog>
      )}
    </>
  );
}

function KeepCurrentTime({ reservation }: ChangeProps): ReactNode {
  const [asking, setAsking] = useState(false);
  const withdraw = useWithdrawRequest(reservation._id);
  const when = formatWhen(reservation.from);
  return (
    <>
      <Button size="large" onClick={() => setAsking(true)}>{t`Tieni l’orario attuale`}</Button>
      {asking && (
        <ConfirmDialog
          title={t`Rinunci agli orari proposti?`}
          confirmLabel={t`Tieni l’orario attuale`}
          onConfirm={() => withdraw.mutateAsync()}
          onClose={() => setAsking(false)}
        >{t`L’appuntamento resta ${when}.`}</ConfirmDialog>
      )}
    </>
  );
}

function Options({ reservation, now }: ChangeProps): ReactNode {
  const { _id: id, movingOptions, moveMessage, professional, materializedService } = reservation;
  const [query, setQuery] = useQueryState();
  // The address keeps the choice through a reload or a new login, but follows a click too late for a radio.
  const [picked, setPicked] = useState(query.get('from'));
  const move = useMove(id);
  const chosen = movingOptions.find(({ from, isFree }) => isFree && from === picked)?.from;
  const isProposal = reservation.moveState === 'proposed';
  const name = professional.firstName;
  const when = formatWhen(reservation.from);
  const amount = formatMoney(stillPaid(reservation));
  const mishap = reservation.paysAtShop
    ? t`${name} ha un imprevisto per ${when}. Se non scegli uno di questi orari, l’appuntamento viene annullato.`
    : t`${name} ha un imprevisto per ${when}. Se nessuno di questi orari va bene, o se non rispondi, ti rimborsiamo tutto (${amount}).`;

  return (
    <>
      <p>
        {isProposal
          ? mishap
          : t`${name} ti propone questi orari al posto di ${when}. Restano prenotabili da altri finché non confermi.`}
      </p>
      {moveMessage && (
        <Notice title={t`Messaggio del professionista`}>
          <span className="written">{moveMessage}</span>
        </Notice>
      )}
      <fieldset className={styles.options} aria-label={t`Orari proposti`}>
        {movingOptions.map(({ from, isFree }) => (
          <label key={from}>
            <input
              type="radio"
              name="from"
              disabled={!isFree}
              checked={from === chosen}
              onChange={() => {
                setPicked(from);
                setQuery({ from });
              }}
            />
            <span>
              <strong className="sentence">{formatDay(from)}</strong>{' '}
              {formatTimes({ from, to: Date.parse(from) + materializedService.duration * MINUTE })}
            </span>
            {!isFree && <Pill>{t`Non più libero`}</Pill>}
          </label>
        ))}
      </fieldset>
      {!hasFreeOption(reservation) && (
        <Notice
          tone="warning"
          title={t`Questi orari non sono più liberi`}
        >{t`Il professionista può inviartene altri tre.`}</Notice>
      )}
      <NewTerms reservation={reservation} now={now} from={chosen} />
      <ActionBar>
        {isProposal ? (
          <DeclineProposal reservation={reservation} now={now} />
        ) : (
          <KeepCurrentTime reservation={reservation} now={now} />
        )}
        <ActionButton
          size="large"
          disabled={!chosen}
          busy={move.isPending}
          onClick={() => chosen && move.mutate(chosen)}
        >
          {t`Conferma`}
        </ActionButton>
      </ActionBar>
    </>
  );
}

function Proposals(props: ChangeProps): ReactNode {
  const { reservation, now } = props;
  const refusal = refusalOf('acceptOption', reservation, now);
  if (!refusal) return <Options {...props} />;
  return (
    <Empty
      icon={<CalendarCheckmark24Regular />}
      title={t`Nessun orario da scegliere`}
      action={<ButtonLink to={pages.appointment(reservation._id)} replace>{t`Vai all’appuntamento`}</ButtonLink>}
    >
      {reservation.isMoveRequested
        ? t`Il professionista non ha ancora risposto alla tua richiesta.`
        : refusalText(refusal)}
    </Empty>
  );
}

export default function ProposalsPage(): ReactNode {
  return <ChangeScreen title={t`Scegli il nuovo orario`} Change={Proposals} />;
}
