import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { addDays } from '#domain/calendar.ts';
import { TEXT_LIMIT } from '#domain/limits.ts';
import { periodProblem } from '#domain/planning.ts';
import { readDay, readLine } from '#domain/readers.ts';
import { dayOf } from '#domain/time.ts';
import { api } from '#renderer/api/api.ts';
import { useNow } from '#renderer/api/config.ts';
import { DayField, instantAt, TimeField } from '#renderer/entities/agenda/when-fields.tsx';
import { Form, SubmitButton } from '#renderer/ui/form/form.tsx';
import { TextField } from '#renderer/ui/form/text-field.tsx';
import { useForm } from '#renderer/ui/form/use-form.ts';
import { formatDate } from '#renderer/ui/format.ts';
import { Row } from '#renderer/ui/layout.tsx';
import { Modal } from '#renderer/ui/modal.tsx';
import { toast } from '#renderer/ui/toast.ts';

export function ExtraOpeningDialog({ onClose }: { onClose: () => void }): ReactNode {
  const now = useNow();
  const form = useForm({
    initial: { day: formatDate(addDays(dayOf(now), 1)), from: '09:00', to: '13:00', lastDay: '', note: '' },
    check(values) {
      const [from, to] = [values.from, values.to].map((time) => instantAt(values.day, time));
      return {
        day: readDay(values.day),
        to: from && to ? periodProblem({ from, to }, now) : null,
        lastDay: values.lastDay.trim() && readDay(values.lastDay),
        note: readLine(values.note, TEXT_LIMIT.name),
      };
    },
    async submit({ day, from, to, lastDay, note }) {
      const at = (time: string): string => new Date(instantAt(day, time) ?? now).toISOString();
      await api.call('POST /extra-openings', {
        body: { from: at(from), to: at(to), lastDay: lastDay.trim() || undefined, note },
      });
      toast(t`Apertura aggiunta`);
      onClose();
    },
  });
  const { day } = form.values;

  return (
    <Modal title={t`Apertura straordinaria`} onClose={onClose}>
      <p className="muted">{t`I clienti possono prenotarla come i tuoi orari abituali, anche in un giorno festivo o durante le ferie.`}</p>
      <Form form={form}>
        <DayField {...form.field('day')} label={t`Giorno`} />
        <Row gap={3}>
          <TimeField {...form.field('from')} label={t`Dalle`} day={day} />
          <TimeField {...form.field('to')} label={t`Alle`} day={day} isEnd />
        </Row>
        <DayField {...form.field('lastDay')} label={t`Ripeti ogni giorno fino al (facoltativo)`} />
        <TextField {...form.field('note')} label={t`Nota (facoltativa)`} hint={t`La vedi solo tu.`} />
        <Row>
          <SubmitButton>{t`Apri l’agenda`}</SubmitButton>
        </Row>
      </Form>
    </Modal>
  );
}
