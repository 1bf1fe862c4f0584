import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { TEXT_LIMIT } from '#domain/limits.ts';
import * as pages from '#domain/pages.ts';
import { intervalOf, periodProblem } from '#domain/planning.ts';
import { readDay, readLine } from '#domain/readers.ts';
import { dayOf, HOUR, type Interval, overlaps } from '#domain/time.ts';
import { api } from '#renderer/api/api.ts';
import { useNow } from '#renderer/api/config.ts';
import { useApi } from '#renderer/api/queries.ts';
import { clientLabel } from '#renderer/entities/agenda/client-label.ts';
import { DayField, END_OF_DAY, instantAt, TimeField, When } from '#renderer/entities/agenda/when-fields.tsx';
import { queryDay } from '#renderer/ui/calendar/query-day.ts';
import { CheckboxField } from '#renderer/ui/form/checkbox-field.tsx';
import { Form, SubmitButton } from '#renderer/ui/form/form.tsx';
import { TextField } from '#renderer/ui/form/text-field.tsx';
import { useForm } from '#renderer/ui/form/use-form.ts';
import { formatDate, formatTime, formatWhen } from '#renderer/ui/format.ts';
import { Row } from '#renderer/ui/layout.tsx';
import { Modal } from '#renderer/ui/modal.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { toast } from '#renderer/ui/toast.ts';

interface Values {
  wholeDays: boolean;
  firstDay: string;
  firstTime: string;
  lastDay: string;
  lastTime: string;
  note: string;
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

export function Affected({ count, children }: { count: number; children: ReactNode }): ReactNode {
  const title = plural(count, {
    one: 'In questo periodo hai un appuntamento',
    other: 'In questo periodo hai # appuntamenti',
  });
  return (
    <Notice tone="warning" title={title}>
      {children}
    </Notice>
  );
}

interface TimeOffDialogProps {
  /** With it the dialog starts as an hour's block there; without, as whole days. */
  from?: number;
  onClose: () => void;
}

export function TimeOffDialog({ from, onClose }: TimeOffDialogProps): ReactNode {
  const now = useNow();
  const navigate = useNavigate();
  const day = formatDate(from ?? now);
  const end = from && (dayOf(from + HOUR) > dayOf(from) ? END_OF_DAY : formatTime(from + HOUR));
  const form = useForm<Values>({
    initial: {
      wholeDays: !from,
      firstDay: day,
      firstTime: from ? formatTime(from) : '09:00',
      lastDay: day,
      lastTime: end || '13:00',
      note: '',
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
  const { data: affected = [] } = useApi('GET /time-off/affected', { query }, { enabled: period !== undefined });
  const { data: openings = [] } = useApi('GET /extra-openings');
  const closedOpenings = openings.filter((opening) => period && overlaps(intervalOf(opening), period)).length;

  async function save({ note }: Values): Promise<void> {
    const saved = await api.call('POST /time-off', { body: { ...query, note } });
    toast(t`Agenda chiusa per questo periodo`);
    onClose();
    if (saved.affected.length > 0) await navigate(pages.timeOff);
  }

  function changeFirstDay(typed: string): void {
    const overtakes = firstDay === lastDay || (queryDay(typed) ?? '') > (queryDay(lastDay) ?? '');
    form.set({ firstDay: typed, ...(overtakes && { lastDay: typed }) });
  }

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
        {affected.length > 0 && (
          <Affected count={affected.length}>
            {affected.map((entry) => (
              <p key={entry._id}>
                <small>
                  {clientLabel(entry)} · {formatWhen(entry.from)}
                </small>
              </p>
            ))}
            {affected.some(({ state }) => state !== 'held') && (
              <p>{t`Quelli confermati restano: dopo potrai spostarli o annullarli tu.`}</p>
            )}
            {affected.some(({ state }) => state === 'held') && (
              <p>{t`Un orario trattenuto non potrà più essere pagato.`}</p>
            )}
          </Affected>
        )}
        <Row>
          <SubmitButton>{t`Chiudi l’agenda`}</SubmitButton>
        </Row>
      </Form>
    </Modal>
  );
}
