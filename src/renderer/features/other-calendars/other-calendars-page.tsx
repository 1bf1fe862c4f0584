import { Button } from '@fluentui/react-components';
import { Add20Regular, CalendarSync24Regular } from '@fluentui/react-icons';
import { plural, t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import { MAX_BUSY_CALENDARS, REFRESH_MINUTES } from '#domain/busy-calendars.ts';
import * as pages from '#domain/pages.ts';
import { clientLabel } from '#renderer/entities/agenda/client-label.ts';
import { useBusyCalendars, useClashes } from '#renderer/entities/busy-calendar/reads.ts';
import { formatWhen } from '#renderer/ui/format.ts';
import { Card, Row, Stack } from '#renderer/ui/layout.tsx';
import { LinkList, LinkRow } from '#renderer/ui/link-list.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { Empty, Loaded } from '#renderer/ui/states.tsx';
import { CalendarRow } from './calendar-row.tsx';
import { SubscribeDialog } from './subscribe-dialog.tsx';

function Clashes(): ReactNode {
  return (
    <Loaded query={useClashes()} rows={0}>
      {(clashes) =>
        clashes.length > 0 && (
          <Stack gap={3}>
            <Notice
              tone="warning"
              title={plural(clashes.length, {
                one: '# appuntamento si sovrappone a un tuo impegno',
                other: '# appuntamenti si sovrappongono a tuoi impegni',
              })}
            >{t`Non abbiamo spostato né annullato nulla: apri ogni appuntamento e decidi tu.`}</Notice>
            <LinkList>
              {clashes.map((entry) => (
                <LinkRow
                  key={entry._id}
                  to={pages.reservation(entry._id)}
                  title={clientLabel(entry)}
                  detail={`${formatWhen(entry.from)} · ${entry.materializedService.name}`}
                />
              ))}
            </LinkList>
          </Stack>
        )
      }
    </Loaded>
  );
}

export default function OtherCalendarsPage(): ReactNode {
  const [isAdding, setAdding] = useState(false);
  const [most, minutes] = [MAX_BUSY_CALENDARS, REFRESH_MINUTES];
  const add = (
    <Button appearance="primary" icon={<Add20Regular />} onClick={() => setAdding(true)}>
      {t`Collega un calendario`}
    </Button>
  );

  return (
    <Page
      title={t`Altri calendari`}
      lead={t`Quando hai un impegno altrove, nessuno può prenotare. Teniamo solo gli orari: mai titoli, luoghi o persone.`}
    >
      <Loaded query={useBusyCalendars()} rows={2}>
        {(calendars) =>
          calendars.length === 0 ? (
            <Empty title={t`Nessun calendario collegato`} icon={<CalendarSync24Regular />} action={add}>
              {t`Collega quello personale, o quello dell’altro studio in cui lavori: basta il suo link.`}
            </Empty>
          ) : (
            <Card as="section">
              <Row spread>
                <h2>{t`Calendari collegati`}</h2>
                {calendars.length < most ? (
                  add
                ) : (
                  <small className="muted">{t`Puoi collegarne al massimo ${most}.`}</small>
                )}
              </Row>
              <Stack as="ul" gap={3}>
                {calendars.map((calendar) => (
                  <CalendarRow key={calendar._id} calendar={calendar} />
                ))}
              </Stack>
              <hr />
              <small className="muted">
                {t`Li leggiamo ogni ${minutes} minuti. Gli eventi segnati come «Disponibile» non chiudono nulla: spesso lo sono quelli di un giorno intero.`}
              </small>
            </Card>
          )
        }
      </Loaded>
      <Clashes />
      {isAdding && <SubscribeDialog onClose={() => setAdding(false)} />}
    </Page>
  );
}
