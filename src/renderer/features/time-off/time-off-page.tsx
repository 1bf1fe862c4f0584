import { Button } from '@fluentui/react-components';
import { Add20Regular, Delete20Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import type { TimeOff } from '#contract/endpoints/planning.ts';
import type { Period } from '#contract/models/reservation.ts';
import { can } from '#domain/life-cycle.ts';
import * as pages from '#domain/pages.ts';
import { intervalOf, overrules, withInstants } from '#domain/planning.ts';
import { type Interval, wallMinutesOf } from '#domain/time.ts';
import { api } from '#renderer/api/api.ts';
import { useNow } from '#renderer/api/config.ts';
import { useApi } from '#renderer/api/queries.ts';
import { agendaPath } from '#renderer/entities/agenda/paths.ts';
import { END_OF_DAY } from '#renderer/entities/agenda/when-fields.tsx';
import { NeedsServer } from '#renderer/entities/sync/needs-server.tsx';
import { WaitingMark } from '#renderer/entities/sync/waiting-mark.tsx';
import { affectedTitle, TimeOffDialog } from '#renderer/entities/time-off/time-off-dialog.tsx';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { ConfirmDialog } from '#renderer/ui/confirm-dialog.tsx';
import { formatDay, formatTime, formatWhen } from '#renderer/ui/format.ts';
import { Card, Row, Stack } from '#renderer/ui/layout.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { Loaded } from '#renderer/ui/states.tsx';
import { EntryList } from './entry-list.tsx';
import { ExtraOpeningDialog } from './extra-opening-dialog.tsx';
import styles from './time-off.module.css';

function periodWords({ from, to }: Period): string {
  const [startsAtMidnight, endsAtMidnight] = [from, to].map((edge) => wallMinutesOf(Date.parse(edge)) === 0);
  const [firstDay, lastDay] = [formatDay(from), formatDay(Date.parse(to) - 1)];
  if (firstDay === lastDay) {
    if (startsAtMidnight && endsAtMidnight) return t`${firstDay}, tutto il giorno`;
    return `${firstDay}, ${formatTime(from)} – ${endsAtMidnight ? END_OF_DAY : formatTime(to)}`;
  }
  const first = startsAtMidnight ? firstDay : formatWhen(from);
  const last = endsAtMidnight ? lastDay : formatWhen(to);
  return t`Da ${first} a ${last}`;
}

/** The periods of the other kind that were saved later, and so win where they meet this one. */
function Overruled({ period, by = [], label }: { period: Period; by?: Period[]; label: string }): ReactNode {
  const later = by.filter((other) => overrules(withInstants(other), withInstants(period)));
  return (
    later.length > 0 && (
      <small className="muted">
        <strong>{label}</strong> {later.map(periodWords).join('; ')}
      </small>
    )
  );
}

/** Closing it again would also close the openings that were made in it since. */
const canTellAll = (period: TimeOff, now: number, openings: Period[] = []): boolean =>
  period.affected.some((entry) => can('proposeForClosure', entry, now) && entry.moveState !== 'proposed') &&
  !openings.some((opening) => overrules(withInstants(opening), withInstants(period)));

interface PeriodRowProps {
  period: Period;
  route: 'DELETE /time-off/:id' | 'DELETE /extra-openings/:id';
  consequence: string;
  children?: ReactNode;
}

function PeriodRow({ period, route, consequence, children }: PeriodRowProps): ReactNode {
  const [isRemoving, setRemoving] = useState(false);
  const words = periodWords(period);
  return (
    <Stack as="li" gap={3}>
      <hr />
      <div className={styles.period}>
        <div>
          <p className="sentence">
            <Link to={agendaPath(period.from)}>{words}</Link>
          </p>
          {period.note && <small className="muted">{period.note}</small>} <WaitingMark id={period._id} />
        </div>
        <NeedsServer when={route === 'DELETE /extra-openings/:id'}>
          <Button
            appearance="subtle"
            icon={<Delete20Regular />}
            aria-label={t`Elimina: ${words}`}
            onClick={() => setRemoving(true)}
          />
        </NeedsServer>
      </div>
      {children}
      {isRemoving && (
        <ConfirmDialog
          title={t`Eliminare questo periodo?`}
          confirmLabel={t`Elimina`}
          danger
          onConfirm={() => api.call(route, { params: { id: period._id } })}
          onClose={() => setRemoving(false)}
        >
          <p className="sentence">
            {words}. {consequence}
          </p>
        </ConfirmDialog>
      )}
    </Stack>
  );
}

export default function TimeOffPage(): ReactNode {
  const now = useNow();
  const timeOff = useApi('GET /time-off');
  const openings = useApi('GET /extra-openings');
  const [adding, setAdding] = useState<'timeOff' | 'opening' | Interval>();
  const close = (): void => setAdding(undefined);

  return (
    <Page title={t`Ferie e aperture`} lead={t`Le eccezioni ai tuoi orari, da un’ora a più settimane.`}>
      <Card as="section">
        <Row spread>
          <h2>{t`Ferie e assenze`}</h2>
          <Button appearance="primary" icon={<Add20Regular />} onClick={() => setAdding('timeOff')}>
            {t`Aggiungi assenza`}
          </Button>
        </Row>
        <Loaded query={timeOff} rows={1}>
          {(periods) =>
            periods.length === 0 ? (
              <p className="muted">{t`Nessuna assenza in programma. Aggiungine una e nessuno potrà prenotare in quel periodo.`}</p>
            ) : (
              <Stack as="ul" gap={3}>
                {periods.map((period) => (
                  <PeriodRow
                    key={period._id}
                    period={period}
                    route="DELETE /time-off/:id"
                    consequence={t`I clienti potranno di nuovo prenotare.`}
                  >
                    <Overruled period={period} by={openings.data} label={t`Tranne l’apertura:`} />
                    {period.affected.length > 0 && (
                      <>
                        <Notice
                          tone="warning"
                          title={affectedTitle(period.affected.length)}
                          action={
                            canTellAll(period, now, openings.data) && (
                              <NeedsServer>
                                <Button
                                  appearance="primary"
                                  onClick={() => setAdding(intervalOf(period))}
                                >{t`Avvisa tutti`}</Button>
                              </NeedsServer>
                            )
                          }
                        >
                          {period.affected.every(({ moveState }) => moveState === 'proposed')
                            ? t`Hai proposto nuovi orari. Chi non ne sceglie uno riceve il rimborso completo.`
                            : t`Chiudere l’agenda non annulla nulla: apri ogni appuntamento per spostarlo o annullarlo.`}
                        </Notice>
                        <EntryList entries={period.affected} />
                      </>
                    )}
                  </PeriodRow>
                ))}
              </Stack>
            )
          }
        </Loaded>
      </Card>
      <Card as="section">
        <Row spread>
          <h2>{t`Aperture straordinarie`}</h2>
          <NeedsServer>
            <Button icon={<Add20Regular />} onClick={() => setAdding('opening')}>{t`Aggiungi apertura`}</Button>
          </NeedsServer>
        </Row>
        <Loaded query={openings} rows={1}>
          {(periods) =>
            periods.length === 0 ? (
              <p className="muted">{t`Nessuna apertura in programma. Aggiungine una per lavorare una sera o una domenica.`}</p>
            ) : (
              <Stack as="ul" gap={3}>
                {periods.map((period) => (
                  <PeriodRow
                    key={period._id}
                    period={period}
                    route="DELETE /extra-openings/:id"
                    consequence={t`Gli appuntamenti già presi restano in agenda.`}
                  >
                    <Overruled period={period} by={timeOff.data} label={t`Chiusa dall’assenza:`} />
                  </PeriodRow>
                ))}
              </Stack>
            )
          }
        </Loaded>
      </Card>
      <Notice action={<ButtonLink to={pages.schedule}>{t`Vai agli orari`}</ButtonLink>}>
        {t`Per chiudere in tutte le festività nazionali basta un interruttore, nei tuoi orari.`}
      </Notice>
      {adding === 'timeOff' && <TimeOffDialog onClose={close} />}
      {typeof adding === 'object' && <TimeOffDialog initial={adding} onClose={close} />}
      {adding === 'opening' && <ExtraOpeningDialog onClose={close} />}
    </Page>
  );
}
