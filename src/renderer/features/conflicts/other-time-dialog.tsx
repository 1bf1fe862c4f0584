import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Conflict } from '#contract/desktop/conflicts.ts';
import { StartForm } from '#renderer/entities/direct-booking/start-form.tsx';
import { Modal } from '#renderer/ui/modal.tsx';

interface OtherTimeDialogProps {
  placing: NonNullable<Conflict['placing']>;
  /** Where the fields start. */
  from: number;
  onPick: (from: number) => Promise<void>;
  onClose: () => void;
}

export function OtherTimeDialog({ placing, from, onPick, onClose }: OtherTimeDialogProps): ReactNode {
  async function save(start: number): Promise<void> {
    await onPick(start);
    onClose();
  }

  return (
    <Modal title={t`Scegli un altro orario`} onClose={onClose}>
      <StartForm
        from={from}
        placingAt={(start) => ({ ...placing, from: new Date(start).toISOString() })}
        labels={{ plain: t`Salva`, anyway: t`Salva comunque` }}
        onPick={save}
      />
    </Modal>
  );
}
