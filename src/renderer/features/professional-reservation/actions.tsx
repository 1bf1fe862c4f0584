import { Button } from '@fluentui/react-components';
import { CalendarAdd20Regular, Checkmark20Regular, QrCode20Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import { type ComponentType, type ReactNode, useState } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import type { Reservation } from '#contract/models/reservation.ts';
import { can, type LifeEvent, type Refusal, refusalOf } from '#domain/life-cycle.ts';
import * as pages from '#domain/pages.ts';
import { useNow } from '#renderer/api/config.ts';
import { proposalPath, rebookingPath } from '#renderer/entities/agenda/paths.ts';
import { BlockBuyer } from '#renderer/entities/blocking/block-button.tsx';
import { MoveDialog } from '#renderer/entities/direct-booking/move-dialog.tsx';
import { refusalText } from '#renderer/entities/reservation/refusal.ts';
import { NeedsServer } from '#renderer/entities/sync/needs-server.tsx';
import { useMarkDone } from '#renderer/entities/till/how-paid.tsx';
import { ActionButton, ButtonLink } from '#renderer/ui/buttons.tsx';
import { Stack } from '#renderer/ui/layout.tsx';
import { withQuery } from '#renderer/ui/paths.ts';
import { toast } from '#renderer/ui/toast.ts';
import {
  type ActionDialogProps,
  AskConfirmationDialog,
  CancelForChangesDialog,
  DeclineDialog,
  NoShowDialog,
  UndoNoShowDialog,
} from './action-dialogs.tsx';
import { AmendDialog } from './amend-dialog.tsx';
import { ReopenDialog } from './reopen-dialog.tsx';
import styles from './reservation.module.css';
import { useClientOf } from '#renderer/entities/agenda/use-client-of.ts';
import { WithdrawProposalDialog } from './withdraw-proposal-dialog.tsx';

const DIALOGS = {
  declineMove: DeclineDialog,
  withdrawProposal: WithdrawProposalDialog,
  moveDirect: ({ reservation, onClose }) => <MoveDialog entry={reservation} onClose={onClose} />,
  amendDirect: AmendDialog,
  reopenDirect: ReopenDialog,
  askConfirmation: AskConfirmationDialog,
  markNoShow: NoShowDialog,
  undoNoShow: UndoNoShowDialog,
  cancelForChanges: CancelForChangesDialog,
} satisfies Partial<Record<LifeEvent, ComponentType<ActionDialogProps>>>;

/** These work offline. */
const AT_THE_DESK: LifeEvent[] = ['moveDirect', 'amendDirect', 'reopenDirect', 'markNoShow', 'undoNoShow'];

/** The scan button stays through these, and says why it cannot scan. */
const EXPLAINED: (Refusal | null)[] = [null, 'paymentToComplete', 'tooEarlyToValidate', 'tooLateToValidate'];

/** Each button shows when the life cycle allows its event. */
export function Actions({ reservation }: { reservation: Reservation }): ReactNode {
  const { _id: id, state } = reservation;
  const now = useNow();
  const navigate = useNavigate();
  const { search } = useLocation();
  const [asking, ask] = useState<keyof typeof DIALOGS>();
  const Dialog = asking && DIALOGS[asking];
  const allows = (event: LifeEvent): boolean => can(event, reservation, now);

  const scanRefusal = refusalOf('validate', reservation, now);
  const client = useClientOf(reservation);
  const markDone = useMarkDone(id);

  function scan(): void {
    if (scanRefusal) toast(refusalText(scanRefusal), 'warning');
    else void navigate(withQuery(pages.scan, { reservation: id }));
  }

  function asks(event: keyof typeof DIALOGS, label: string, className?: string): ReactNode {
    return (
      allows(event) && (
        <NeedsServer when={!AT_THE_DESK.includes(event)}>
          <Button className={className} onClick={() => ask(event)}>
            {label}
          </Button>
        </NeedsServer>
      )
    );
  }

  return (
    <Stack gap={2} className={`${styles.actions} no-print`}>
      {allows('answerMove') && (
        <NeedsServer>
          <ButtonLink to={pages.changeReservation(id)} appearance="primary">{t`Proponi tre orari`}</ButtonLink>
        </NeedsServer>
      )}
      {asks('declineMove', t`Rifiuta lo spostamento`)}
      {EXPLAINED.includes(scanRefusal) && (
        <Button appearance={allows('validate') ? 'primary' : 'secondary'} icon={<QrCode20Regular />} onClick={scan}>
          {t`Scansiona QR`}
        </Button>
      )}
      {allows('markDone') && (
        <ActionButton icon={<Checkmark20Regular />} busy={markDone.isPending} onClick={markDone.start}>
          {t`Segna come svolto`}
        </ActionButton>
      )}
      {asks('moveDirect', t`Sposta`)}
      {asks('amendDirect', t`Modifica`)}
      {asks('reopenDirect', t`Riapri`)}
      {asks('askConfirmation', t`Chiedi conferma al cliente`)}
      {asks('markNoShow', t`Non si è presentato`)}
      {asks('undoNoShow', t`Ritira l’assenza`)}
      {allows('proposeMove') && (
        <NeedsServer>
          <ButtonLink to={proposalPath(id)}>{t`Proponi nuovi orari`}</ButtonLink>
        </NeedsServer>
      )}
      {asks('withdrawProposal', t`Ritira la proposta`)}
      {client && state !== 'held' && (
        <ButtonLink
          to={rebookingPath(reservation, now)}
          appearance={state === 'performed' ? 'primary' : 'secondary'}
          icon={<CalendarAdd20Regular />}
        >{t`Fissa il prossimo`}</ButtonLink>
      )}
      {asks('cancelForChanges', t`Annulla per troppi spostamenti`, styles.cancel)}
      {allows('cancelAsProfessional') && (
        <NeedsServer when={reservation.origin !== 'direct'}>
          <ButtonLink
            to={pages.cancelReservation(id) + search}
            className={styles.cancel}
          >{t`Annulla appuntamento`}</ButtonLink>
        </NeedsServer>
      )}
      <BlockBuyer reservation={reservation} />
      {markDone.dialog}
      {Dialog && <Dialog reservation={reservation} onClose={() => ask(undefined)} />}
    </Stack>
  );
}
