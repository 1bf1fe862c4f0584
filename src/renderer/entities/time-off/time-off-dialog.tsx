import { Button } from '@fluentui/react-components';
import { plural, t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import type { ClosedBooking } from '#contract/models/closure.ts';
import type { Decision } from '#domain/closure.ts';
import { TEXT_LIMIT } from '#domain/limits.ts';
import * as pages from '#domain/pages.ts';
import { intervalOf, periodProblem } from '#domain/planning.ts';
import { readDay, readLine } from '#domain/readers.ts';
import { boundsOf, dayOf, type Interval, overlaps, singleDay, wallMinutesOf } from '#domain/time.ts';
import { api } from '#renderer/api/api.ts';
import { useNow } from '#renderer/api/config.ts';
import { useIsOffline } from '#renderer/api/desktop-status.ts';
import { useApi } from '#renderer/api/queries.ts';
import { DayField, END_OF_DAY, instantAt, TimeField, When } from '#renderer/entities/agenda/when-fields.tsx';
import { queryDay } from '#renderer/ui/calendar/query-day.ts';
import { CheckboxField } from '#renderer/ui/form/checkbox-field.tsx';
import { Form, SubmitButton } from '#renderer/ui/form/form.tsx';
import { TextField } from '#renderer/ui/form/text-field.tsx';
import { useForm } from '#renderer/ui/form/use-form.ts';
import { formatDate, formatTime } from '#renderer/ui/format.ts';
import { Row } from '#renderer/ui/layout.tsx';
import { Modal } from '#renderer/ui/modal.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { Loaded } from '#renderer/ui/states.tsx';
import { toast } from '#renderer/ui/toast.ts';
import { ClosureChoice, hasCustomers, submitLabel } from './closure-choice.tsx';
import { ClosureList, isToCall } from './closure-list.tsx';

interface Values {
  wholeDays: boolean;
  firstDay: string;
  firstTime: string;
  lastDay: string;
  lastTime: string;
  note: string;
  decision: Decision;
  message: string;
}

function periodOf({ wholeDays, firstDay, firstTime, lastDay, lastTime }: Values): Interval | undefined {
  const from = instantAt(firstDay, wholeDays ? '00:00' : firstTime);
  const to = instantAt(lastDay, wholeDays ? END_OF_DAY : lastTime);
  return from && to ? { from, to } : undefined;
}

const asText = ({ from, to }: Interval): { from: string; to: string } => ({
  from: new Date(from).toISOString(),
  to: new Date(to).toISOString(),
});

export const affectedTitle = (count: number): string =>
  plural(count, {
    one: 'In questo periodo hai un appuntamento',
    other: 'In questo periodo hai # appuntamenti',
  });

function valuesOf({
  from,
  to,
}: Interval): Pick<Values, 'wholeDays' | 'firstDay' | 'firstTime' | 'lastDay' | 'lastTime'> {
  const endsAtMidnight = wallMinutesOf(to) === 0;
  const wholeDays = endsAtMidnight && wallMinutesOf(from) === 0;
  const lastTime = endsAtMidnight ? END_OF_DAY : formatTime(to);
  return {
    wholeDays,
    firstDay: formatDate(from),
    firstTime: wholeDays ? '09:00' : formatTime(from),
    lastDay: formatDate(to - 1),
    lastTime: wholeDays ? '13:00' : lastTime,
  };
}

function LeftToCall({ bookings, onClose }: { bookings: ClosedBooking[]; onClose: () => void }): ReactNode {
  return (
    <Modal title={t`Restano da avvisare`} onClose={onClose}>
      <ClosureList bookings={bookings} decision="none" />
      <Row>
        <Button appearance="primary" size="large" onClick={onClose}>{t`Fatto`}</Button>
      </Row>
    </Modal>
  );
}

interface TimeOffDialogProps {
  /** What it starts with. Without it, the whole of today. */
  initial?: Interval;
  onClose: () => void;
}

export function TimeOffDialog({ initial, onClose }: TimeOffDialogProps): ReactNode {
  const now = useNow();
  const navigate = useNavigate();
  const [toCall, setToCall] = useState<ClosedBooking[]>();
  const form = useForm<Values>({
    initial: {
      ...valuesOf(initial ?? boundsOf(singleDay(dayOf(now)))),
      note: '',
      decision: 'propose',
      message: t`Ho un imprevisto e non posso riceverti. Mi dispiace.`,
    },
    check(values) {
      const typed = periodOf(values);
      return {
        firstDay: readDay(values.firstDay),
        lastDay: typed ? periodProblem(typed, now) : readDay(values.lastDay),
        note: readLine(values.note, TEXT_LIMIT.name),
      };
    },
    submit: save,
  });
  const { wholeDays, firstDay, lastDay } = form.values;
  const period = periodOf(form.values);
  const query = asText(period ?? { from: 0, to: 0 });
  const isValid = period !== undefined && periodProblem(period, now) === null;
  const planning = useApi('GET /time-off/plan', { query }, { enabled: isValid });
  const isOffline = useIsOffline();
  const plan = isValid ? planning.data : undefined;
  const decision: Decision = plan && hasCustomers(plan) && !isOffline ? form.values.decision : 'none';
  const { data: openings = [] } = useApi('GET /extra-openings');
  const closedOpenings = openings.filter((opening) => period && overlaps(intervalOf(opening), period)).length;

  async function save({ note, message }: Values): Promise<void> {
    if (plan && decision !== 'none') {
      const body = { ...query, note, decision, message, version: plan.version };
      const left = (await api.call('POST /time-off/closure', { body })).bookings.filter(isToCall);
      toast(t`Agenda chiusa. Abbiamo avvisato chi ha prenotato online.`);
      return left.length > 0 ? setToCall(left) : onClose();
    }
    const saved = await api.call('POST /time-off', { body: { ...query, note } });
    toast(
      isOffline
        ? t`Assenza salvata. Online si può ancora prenotare finché non torna la rete.`
        : t`Agenda chiusa per questo periodo`,
    );
    onClose();
    if (saved.affected.length > 0) await navigate(pages.timeOff);
  }

  function changeFirstDay(typed: string): void {
    const overtakes = firstDay === lastDay || (queryDay(typed) ?? '') > (queryDay(lastDay) ?? '');
    form.set({ firstDay: typed, ...(overtakes && { lastDay: typed }) });
  }

  if (toCall) return <LeftToCall bookings={toCall} onClose={onClose} />;
  return (
    <Modal title={t`Ferie o assenza`} onClose={onClose}>
      <Form form={form}>
        <When>
          <DayField {...form.field('firstDay')} onChange={changeFirstDay} label={t`Dal giorno`} />
          {!wholeDays && <TimeField {...form.field('firstTime')} label={t`Dalle`} day={firstDay} />}
        </When>
        <When>
          <DayField {...form.field('lastDay')} label={t`Al giorno`} />
          {!wholeDays && <TimeField {...form.field('lastTime')} label={t`Alle`} day={lastDay} isEnd />}
        </When>
        <CheckboxField {...form.field('wholeDays')} label={t`Giornate intere`} />
        <TextField {...form.field('note')} label={t`Nota (facoltativa)`} hint={t`La vedi solo tu.`} />
        {closedOpenings > 0 && (
          <Notice>
            {plural(closedOpenings, {
              one: 'In questo periodo chiudi anche un’apertura straordinaria.',
              other: 'In questo periodo chiudi anche # aperture straordinarie.',
            })}
          </Notice>
        )}
        {isValid && !plan && (
          <Loaded query={planning} rows={1}>
            {() => null}
          </Loaded>
        )}
        {plan && plan.bookings.length + plan.offers.length > 0 && (
          <>
            {plan.bookings.length > 0 && <Notice tone="warning" title={affectedTitle(plan.bookings.length)} />}
            {hasCustomers(plan) && isOffline && (
              <p>{t`Senza connessione non avvisiamo nessuno, e gli appuntamenti restano in agenda. Al ritorno della rete potrai proporre nuovi orari o rimborsare da «Ferie e aperture».`}</p>
            )}
            {hasCustomers(plan) && !isOffline && (
              <ClosureChoice plan={plan} decision={form.field('decision')} message={form.field('message')} />
            )}
            <ClosureList {...plan} decision={decision} />
          </>
        )}
        <Row>
          {/* It waits for the list, on which its effect depends. Enter in a date must not write to every customer. */}
          <SubmitButton
            danger={decision === 'refund'}
            disabled={isValid && planning.isLoading}
            {...(decision !== 'none' && { type: 'button', onClick: () => void form.submit() })}
          >
            {submitLabel(plan, decision)}
          </SubmitButton>
        </Row>
      </Form>
    </Modal>
  );
}
