import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Conflict } from '#contract/desktop/conflicts.ts';
import { readDay } from '#domain/readers.ts';
import { DayField, instantAt, TimeField, When } from '#renderer/entities/agenda/when-fields.tsx';
import { FitNotice, isTaken, useFits, warns } from '#renderer/entities/direct-booking/fits.tsx';
import { Form, SubmitButton } from '#renderer/ui/form/form.tsx';
import { useForm } from '#renderer/ui/form/use-form.ts';
import { formatDate, formatTime } from '#renderer/ui/format.ts';
import { Row } from '#renderer/ui/layout.tsx';
import { Modal } from '#renderer/ui/modal.tsx';

interface OtherTimeDialogProps {
  placing: NonNullable<Conflict['placing']>;
  /** Where the fields start. */
  from: number;
  onPick: (from: number) => Promise<void>;
  onClose: () => void;
}

export function OtherTimeDialog({ placing, from, onPick, onClose }: OtherTimeDialogProps): ReactNode {
  const form = useForm({
    initial: { day: formatDate(from), time: formatTime(from) },
    check: ({ day }) => ({ day: readDay(day) }),
    submit: save,
  });
  const start = instantAt(form.values.day, form.values.time);
  const { fits, wereSeen } = useFits(start ? { ...placing, from: new Date(start).toISOString() } : undefined);

  async function save(): Promise<void> {
    if (!start || !(await wereSeen())) return;
    await onPick(start);
    onClose();
  }

  return (
    <Modal title={t`Scegli un altro orario`} onClose={onClose}>
      <Form form={form}>
        <When>
          <DayField {...form.field('day')} label={t`Giorno`} />
          <TimeField {...form.field('time')} label={t`Ora`} day={form.values.day} />
        </When>
        <div aria-live="polite">
          <FitNotice fit={fits[0]} />
        </div>
        <Row>
          <SubmitButton disabled={fits.some(isTaken)}>{warns(fits) ? t`Salva comunque` : t`Salva`}</SubmitButton>
        </Row>
      </Form>
    </Modal>
  );
}
