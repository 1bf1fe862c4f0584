import { Button } from '@fluentui/react-components';
import { Call20Regular, Chat20Regular, Chat24Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import { useAtom } from 'jotai';
import { atomWithStorage } from 'jotai/utils';
import type { ReactNode } from 'react';
import type { Reservation } from '#contract/models/reservation.ts';
import { addDays } from '#domain/calendar.ts';
import * as pages from '#domain/pages.ts';
import { formatPhone, whatsAppLink } from '#domain/phone.ts';
import { dayOf } from '#domain/time.ts';
import { fullName } from '#domain/wording.ts';
import { useNow } from '#renderer/api/config.ts';
import { useClientOf } from '#renderer/entities/agenda/use-client-of.ts';
import { useDayReservations } from '#renderer/entities/agenda/use-day-reservations.ts';
import { useAgendaReach } from '#renderer/entities/sync/copy-limits.tsx';
import { LoadedFromCopy } from '#renderer/entities/sync/unavailable.tsx';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { DayStepper } from '#renderer/ui/calendar/day-stepper.tsx';
import { queryDay } from '#renderer/ui/calendar/query-day.ts';
import { formatDate, formatTime, formatWhen } from '#renderer/ui/format.ts';
import { Card, Row, Stack } from '#renderer/ui/layout.tsx';
import { Pill } from '#renderer/ui/notice.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { Empty } from '#renderer/ui/states.tsx';
import { useQueryState } from '#renderer/ui/use-query-state.ts';

const TICKS_KEPT = 200;

/** On this device. A tick holds the start too, so an appointment that is moved loses it. */
const openedAtom = atomWithStorage<string[]>('premura-webapp:reminded', [], undefined, { getOnInit: true });

/** It names the client, since a parent may read it, and no service, since it shows on a locked screen. */
function messageOf({ from, mode, address, buyer, professional }: Reservation): string {
  const [when, client, name] = [formatWhen(from), fullName(buyer), fullName(professional)];
  return mode === 'home'
    ? t`Promemoria per ${client}: ci vediamo ${when}, a domicilio. Per spostare o disdire scrivimi qui. ${name}`
    : t`Promemoria per ${client}: ci vediamo ${when}, in ${address}. Per spostare o disdire scrivimi qui. ${name}`;
}

function Reminder({ reservation }: { reservation: Reservation }): ReactNode {
  const { _id, from, buyer, clientId, materializedService } = reservation;
  const [opened, setOpened] = useAtom(openedAtom);
  const key = `${_id} ${from}`;
  const isOpened = opened.includes(key);
  const tick = (): void => setOpened([...opened.filter((each) => each !== key), key].slice(-TICKS_KEPT));
  const client = useClientOf(reservation);
  const [name, phone] = [fullName(buyer), buyer.phoneNumber ?? client?.phoneNumber];
  return (
    <Row as="li" spread>
      <Stack gap={0}>
        <strong>
          {formatTime(from)} · {name} {isOpened && <Pill tone="success">{t`Fatto`}</Pill>}
        </strong>
        <small className="muted">
          {[materializedService.name, phone && formatPhone(phone)].filter(Boolean).join(' · ')}
        </small>
      </Stack>
      {phone ? (
        <Row gap={2}>
          <Button
            as="a"
            href={`tel:${phone}`}
            appearance="subtle"
            icon={<Call20Regular />}
            aria-label={t`Chiama ${name}`}
            onClick={tick}
          />
          <Button
            as="a"
            href={whatsAppLink(phone, messageOf(reservation))}
            target="_blank"
            rel="noreferrer"
            appearance={isOpened ? 'secondary' : 'primary'}
            icon={<Chat20Regular />}
            title={t`WhatsApp a ${name}`}
            onClick={tick}
          >
            WhatsApp
          </Button>
        </Row>
      ) : (
        clientId && <ButtonLink to={pages.client(clientId)}>{t`Aggiungi il telefono`}</ButtonLink>
      )}
    </Row>
  );
}

export default function RemindersPage(): ReactNode {
  const [address, change] = useQueryState();
  const today = dayOf(useNow());
  const day = queryDay(address.get('day')) ?? addDays(today, 1);
  return (
    <Page
      title={t`Ricorda domani`}
      lead={t`Un messaggio già scritto per ogni appuntamento fissato da te. A chi prenota online lo ricordiamo noi.`}
    >
      <DayStepper day={day} onChange={(next) => change({ day: formatDate(next) })} />
      <LoadedFromCopy beyond={useAgendaReach()} query={useDayReservations(day)}>
        {(all) => {
          const own = all.filter(({ origin, state }) => origin === 'direct' && state === 'confirmed');
          return own.length === 0 ? (
            <Empty icon={<Chat24Regular />} title={t`Nessuno da avvisare per questo giorno`}>
              {t`Se è un giorno di chiusura, passa al successivo.`}
            </Empty>
          ) : (
            <Card as="ul">
              {own.map((reservation) => (
                <Reminder key={reservation._id} reservation={reservation} />
              ))}
            </Card>
          );
        }}
      </LoadedFromCopy>
    </Page>
  );
}
