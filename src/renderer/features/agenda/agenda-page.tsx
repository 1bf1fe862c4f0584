import { t } from '@lingui/core/macro';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import type { AgendaEntry } from '#contract/models/reservation.ts';
import { daysOfWeek } from '#domain/calendar.ts';
import * as pages from '#domain/pages.ts';
import { boundsOf, dayOf, HOUR, instantOf, type Interval, singleDay, wallMinutesOf } from '#domain/time.ts';
import { worksAt } from '#domain/venue.ts';
import { api } from '#renderer/api/api.ts';
import { useNow } from '#renderer/api/config.ts';
import { useApi } from '#renderer/api/queries.ts';
import { useAgendaWeek } from '#renderer/entities/agenda/agenda-reads.ts';
import { DirectBookingDialog } from '#renderer/entities/direct-booking/direct-booking-dialog.tsx';
import { isClear, placingOf } from '#renderer/entities/direct-booking/fits.tsx';
import { MoveDialog, moveDirectBooking } from '#renderer/entities/direct-booking/move-dialog.tsx';
import { useAgendaReach } from '#renderer/entities/sync/copy-limits.tsx';
import { LoadedFromCopy } from '#renderer/entities/sync/unavailable.tsx';
import { TimeOffDialog } from '#renderer/entities/time-off/time-off-dialog.tsx';
import { PaymentsReminder } from '#renderer/entities/workspace/payments-reminder.tsx';
import { NextStep, SetupChecklist } from '#renderer/entities/workspace/setup-checklist.tsx';
import { whyHidden } from '#renderer/entities/workspace/setup-steps.ts';
import { useMe } from '#renderer/entities/workspace/use-me.ts';
import { dayOfMoment } from '#renderer/ui/format.ts';
import { Card } from '#renderer/ui/layout.tsx';
import { DocumentTitle } from '#renderer/ui/page.tsx';
import { useQueryState } from '#renderer/ui/use-query-state.ts';
import { AgendaCalendar } from './agenda-calendar.tsx';
import styles from './agenda.module.css';
import { CalendarsAge } from './busy-blocks.tsx';
import { ChoresCard, useChores } from './chores.tsx';
import { firstFreeStart } from './day-plan.ts';
import { HelpDialog } from './help-dialog.tsx';
import { DaySummary, WeekStrip } from './overview.tsx';
import { TimeGrid } from './time-grid.tsx';
import { Toolbar } from './toolbar.tsx';
import { useAgendaView } from './use-agenda-view.ts';
import { useShortcuts } from './use-shortcuts.ts';

type Dialog =
  | { kind: 'book'; from: number }
  | { kind: 'block'; period: Interval }
  | { kind: 'move'; entry: AgendaEntry; from?: number }
  | { kind: 'help' };

export default function AgendaPage(): ReactNode {
  const now = useNow();
  const navigate = useNavigate();
  const shown = useAgendaView();
  const { day, view, show, step } = shown;
  const week = useAgendaWeek(day);
  const chores = useChores(week.data?.entries);
  const [opened, open] = useState<Dialog>();
  // The checklist may push the calendar down only while nobody can book, or soon nobody could.
  const me = useMe().data;
  const isHidden = me && (whyHidden(me) !== null || Boolean(me.registerCheck?.listedUntil));

  // A client's page leads here with `newFor`, to book for them; an appointment's with `like`, to book the next one.
  const [query, changeQuery] = useQueryState();
  const newFor = query.get('newFor') ?? '';
  const { data: client } = useApi('GET /clients/:id', { params: { id: newFor } }, { enabled: newFor !== '' });
  const likeId = query.get('like') ?? '';
  const { data: like } = useApi('GET /reservations/:id', { params: { id: likeId } }, { enabled: likeId !== '' });
  const shop = me && worksAt(me, 'store') ? me.coordinates : undefined;
  const suggested = (): Dialog => ({ kind: 'book', from: firstFreeStart(week.data, day, now, shop) });
  const sameTime: Dialog | undefined = like && {
    kind: 'book',
    from: instantOf(day, wallMinutesOf(Date.parse(like.from))),
  };
  const dialog = opened ?? (client || query.has('new') ? week.data && (likeId ? sameTime : suggested()) : undefined);

  function close(): void {
    open(undefined);
    if (newFor || query.has('new'))
      changeQuery({ new: undefined, newFor: undefined, like: undefined, package: undefined });
  }

  const drop = useMutation({
    async mutationFn({ entry, from }: { entry: AgendaEntry; from: number }) {
      const [placed] = await api.call('GET /agenda/fit', { query: placingOf(entry, from) });
      if (placed && isClear(placed)) await moveDirectBooking(entry, from);
      else open({ kind: 'move', entry, from });
    },
  });

  useShortcuts({
    arrowleft: () => step(-1),
    arrowright: () => step(1),
    o: () => show(undefined),
    g: () => show(day, 'day'),
    s: () => show(day, 'week'),
    n: () => open(suggested()),
    q: () => void navigate(pages.scan),
    '?': () => open({ kind: 'help' }),
  });

  return (
    <div className={styles.page} data-view={view}>
      <DocumentTitle title={t`Il tuo calendario`} />
      <Toolbar {...shown} chores={chores} onNew={() => open(suggested())} onHelp={() => open({ kind: 'help' })} />
      {isHidden && <SetupChecklist />}
      <div className={styles.panes}>
        <div className={styles.sheet}>
          <LoadedFromCopy beyond={useAgendaReach()} query={week} rows={5}>
            {(agenda) => (
              <>
                {view === 'day' && <WeekStrip agenda={agenda} day={day} onSelect={show} />}
                {view === 'day' && (
                  <DaySummary
                    agenda={agenda}
                    day={day}
                    onTimeOff={() => open({ kind: 'block', period: boundsOf(singleDay(day)) })}
                  />
                )}
                <TimeGrid
                  agenda={agenda}
                  days={view === 'day' ? [day] : daysOfWeek(day)}
                  selected={day}
                  onOpenDay={(picked) => show(picked, 'day')}
                  onSpot={(from) => open({ kind: 'book', from })}
                  onDrop={(entry, from) => drop.mutate({ entry, from })}
                  onMove={(entry) => open({ kind: 'move', entry })}
                />
              </>
            )}
          </LoadedFromCopy>
          <CalendarsAge />
        </div>
        <div className={styles.side}>
          <Card className={styles.month}>
            <AgendaCalendar day={day} onSelect={show} />
          </Card>
          <ChoresCard chores={chores} />
          {!isHidden && <NextStep after="payments" />}
        </div>
      </div>

      <PaymentsReminder />
      {dialog?.kind === 'book' && (
        <DirectBookingDialog
          from={dialog.from}
          client={client}
          like={like}
          packageId={query.get('package') ?? undefined}
          onClose={close}
          onBlock={(from) =>
            open({ kind: 'block', period: { from, to: Math.min(from + HOUR, boundsOf(singleDay(dayOf(from))).to) } })
          }
          onBooked={({ from }) => {
            close();
            show(dayOfMoment(from));
          }}
        />
      )}
      {dialog?.kind === 'block' && <TimeOffDialog initial={dialog.period} onClose={close} />}
      {dialog?.kind === 'move' && <MoveDialog entry={dialog.entry} from={dialog.from} onClose={close} />}
      {dialog?.kind === 'help' && <HelpDialog onClose={close} />}
    </div>
  );
}
