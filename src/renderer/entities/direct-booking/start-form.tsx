import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { readDay } from '#domain/readers.ts';
import { DayField, instantAt, TimeField, When } from '#renderer/entities/agenda/when-fields.tsx';
import { Form, SubmitButton } from '#renderer/ui/form/form.tsx';
import { useForm } from '#renderer/ui/form/use-form.ts';
import { formatDate, formatTime } from '#renderer/ui/format.ts';
import { Row } from '#renderer/ui/layout.tsx';
import { FitNotice, isTaken, useFits, warns } from './fits.tsx';

interface StartFormProps {
  /** Where the fields start. */
  from: number;
  placingAt: (start: number) => Parameters<typeof useFits>[0];
  /** The button's, with no warning and after one. */
  labels: { plain: string; anyway: string };
  onPick: (start: number) => Promise<void>;
}

/** Asks for a direct booking's day and time, and says how it would sit there. */
export function StartForm({ from, placingAt, labels, onPick }: StartFormProps): ReactNode {
  const form = useForm({
    initial: { day: formatDate(from), time: formatTime(from) },
    check: ({ day }) => ({ day: readDay(day) }),
    submit: save,
  });
  const start = instantAt(form.values.day, form.values.time);
  const { fits, wereSeen } = useFits(start ? placingAt(start) : undefined);

  async function save(): Promise<void> {
    if (start && (await wereSeen())) await onPick(start);
  }

  return (
    <Form form={form}>
      <When>
        <DayField {...form.field('day')} label={t`Giorno`} />
        <TimeField {...form.field('time')} label={t`Ora`} day={form.values.day} />
      </When>
      <div aria-live="polite">
        <FitNotice fit={fits[0]} />
      </div>
      <Row>
        <SubmitButton disabled={fits.some(isTaken)}>{warns(fits) ? labels.anyway : labels.plain}</SubmitButton>
      </Row>
    </Form>
  );
}
