import { Button } from '@fluentui/react-components';
import { t } from '@lingui/core/macro';
import { type ReactNode, useEffect, useRef } from 'react';
import type { CaseFile } from '#contract/models/case.ts';
import { NextInQueue } from '#renderer/backoffice/queue/next-in-queue.tsx';
import { CaseVerdict } from '#renderer/entities/case/story.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import { Notice } from '#renderer/ui/notice.tsx';

interface Props {
  file: CaseFile;
  /** What the admin had typed when the case was settled some other way. */
  unsent?: string;
  onDiscard: () => void;
  /** The form that had the focus has just gone. */
  takesFocus: boolean;
}

/** In the form's place, once there is nothing left to decide or send. */
export function Settled({ file, unsent, onDiscard, takesFocus }: Props): ReactNode {
  const card = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (takesFocus) card.current?.focus();
  }, [takesFocus]);
  return (
    <div ref={card} tabIndex={-1}>
      <Card as="section" heading={t`Esito`}>
        {unsent && (
          <div role="alert">
            <Notice
              tone="warning"
              title={t`Nel frattempo se n’è occupato qualcun altro`}
              action={<Button size="small" onClick={onDiscard}>{t`Scarta la bozza`}</Button>}
            >
              {t`Quello che avevi scritto non è stato inviato:`}
              <p className="written">«{unsent}»</p>
            </Notice>
          </div>
        )}
        {file.verdict ? (
          <CaseVerdict of={file} />
        ) : (
          <p>{t`Ora decide la banca. Il denaro resta fermo fino ad allora.`}</p>
        )}
        <NextInQueue after={file._id} />
      </Card>
    </div>
  );
}
