import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { AgendaEntry } from '#contract/models/reservation.ts';
import { fullName } from '#domain/wording.ts';
import { api } from '#renderer/api/api.ts';
import { failureMessage } from '#renderer/api/failure.ts';
import { formatWhen } from '#renderer/ui/format.ts';
import { Modal } from '#renderer/ui/modal.tsx';
import { toast } from '#renderer/ui/toast.ts';
import { placingOf } from './fits.tsx';
import { StartForm } from './start-form.tsx';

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
  const name = fullName(entry.buyer);
  const current = formatWhen(entry.from);

  async function save(start: number): Promise<void> {
    await moveDirectBooking(entry, start);
    onClose();
  }

  return (
    <Modal title={t`Sposta l’appuntamento`} onClose={onClose}>
      <p>{t`${name} ora è in agenda ${current}. Ricordati di avvisare: Premura non lo fa per le prenotazioni dirette.`}</p>
      <StartForm
        from={from}
        placingAt={(start) => placingOf(entry, start)}
        labels={{ plain: t`Sposta`, anyway: t`Sposta comunque` }}
        onPick={save}
      />
    </Modal>
  );
}
