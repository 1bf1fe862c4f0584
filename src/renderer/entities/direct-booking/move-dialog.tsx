import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { AgendaEntry } from '#contract/models/reservation.ts';
import { readDay } from '#domain/readers.ts';
import { fullName } from '#domain/wording.ts';
import { api } from '#renderer/api/api.ts';
import { failureMessage } from '#renderer/api/failure.ts';
import { DayField, instantAt, TimeField, When } from '#renderer/entities/agenda/when-fields.tsx';
import { Form, SubmitButton } from '#renderer/ui/form/form.tsx';
import { useForm } from '#renderer/ui/form/use-form.ts';
import { formatDate, formatTime, formatWhen } from '#renderer/ui/format.ts';
import { Row } from '#renderer/ui/layout.tsx';
import { Modal } from '#renderer/ui/modal.tsx';
import { toast } from '#renderer/ui/toast.ts';
import { FitNotice, isTaken, placingOf, useFits, warns } from './fits.tsx';

async function move(id: string, from: string): Promise<void> {
  await api.call('PUT /reservations/:id/dates', { params: { id }, body: { from } });
}

async function moveBack({ _id, from }: AgendaEntry): Promise<void> {
  const when = formatWhen(from);
  try {
    await move(_id, from);
    toast(t`Appuntamento riportato a ${when}`);
  } catch (error) {
    toast(failureMessage(error), 'danger');
  }
}

export async function moveDirectBooking(entry: AgendaEntry, from: number): Promise<void> {
  if (from === Date.parse(entry.from)) return;
  await move(entry._id, new Date(from).toISOString());
  const when = formatWhen(from);
  toast(t`Appuntamento spostato a ${when}`, 'success', {
    label: t`Annulla lo spostamento`,
    run: () => void moveBack(entry),
  });
}

interface MoveDialogProps {
  entry: AgendaEntry;
  /** Where it was dropped. */
  from?: number;
  onClose: () => void;
}

export function MoveDialog({ entry, from = Date.parse(entry.from), onClose }: MoveDialogProps): ReactNode {
  const form = useForm({
    initial: { day: formatDate(from), time: formatTime(from) },
    check: ({ day }) => ({ day: readDay(day) }),
    submit: save,
  });
  const start = instantAt(form.values.day, form.values.time);
  const { fits, wereSeen } = useFits(start ? placingOf(entry, start) : undefined);
  const name = fullName(entry.buyer);
  const current = formatWhen(entry.from);

  async function save(): Promise<void> {
    if (!start || !(await wereSeen())) return;
    await moveDirectBooking(entry, start);
    onClose();
  }

  return (
    <Modal title={t`Sposta l’appuntamento`} onClose={onClose}>
      <p>{t`${name} ora è in agenda ${current}. Ricordati di avvisare: Premura non lo fa per le prenotazioni dirette.`}</p>
      <Form form={form}>
        <When>
          <DayField {...form.field('day')} label={t`Giorno`} />
          <TimeField {...form.field('time')} label={t`Ora`} day={form.values.day} />
        </When>
        <div aria-live="polite">
          <FitNotice fit={fits[0]} />
        </div>
        <Row>
          <SubmitButton disabled={fits.some(isTaken)}>{warns(fits) ? t`Sposta comunque` : t`Sposta`}</SubmitButton>
        </Row>
      </Form>
    </Modal>
  );
}
