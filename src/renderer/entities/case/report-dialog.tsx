import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { api } from '#renderer/api/api.ts';
import { Modal } from '#renderer/ui/modal.tsx';
import { openPath } from '#renderer/ui/whereabouts.ts';
import { casePath } from './paths.ts';
import { whoReads, WordsForm } from './words-form.tsx';

export type Reported = { reviewId: string } | { professionalId: string };

/** Opens a case about a review or a profile, and goes to it. */
export default function ReportDialog({ of, onClose }: { of: Reported; onClose: () => void }): ReactNode {
  const navigate = useNavigate();
  const isReview = 'reviewId' in of;

  async function send(body: { text: string }): Promise<void> {
    const screen = openPath();
    const { _id } = await (isReview
      ? api.call('POST /reviews/:id/report', { params: { id: of.reviewId }, body })
      : api.call('POST /profile-reports', { body: { ...body, ...of } }));
    if (openPath() === screen) await navigate(casePath(isReview ? 'professional' : 'user', _id));
  }

  return (
    <Modal title={isReview ? t`Segnala la recensione` : t`Segnala il profilo`} onClose={onClose}>
      <p>
        {isReview
          ? t`Nascondiamo le recensioni offensive, false o illecite, non quelle solo negative. Finché non decidiamo resta visibile.`
          : t`Dicci se è falso o ingannevole, o se usa un titolo che non ha. Per un problema con una visita, parti dall’appuntamento.`}
      </p>
      <WordsForm
        subject={`report-${isReview ? of.reviewId : of.professionalId}`}
        label={t`Che cosa non va?`}
        hint={isReview ? whoReads('professional') : whoReads('user', 'profile')}
        submitLabel={t`Invia la segnalazione`}
        send={send}
      />
    </Modal>
  );
}
