import { Button, Dialog, DialogBody, DialogContent, DialogSurface, DialogTitle } from '@fluentui/react-components';
import { Dismiss20Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import { type ReactNode, useEffect, useState } from 'react';
import { Row, Stack } from './layout.tsx';
import { useTyping } from './use-typing.ts';

export interface ModalProps {
  title: string;
  onClose: () => void;
  children: ReactNode;
}

/** Fluent hides the page behind a dialog, and leaves it hidden if no other component keeps its focus manager alive. */
function showPageToScreenReaders(): void {
  if (document.querySelector('[aria-modal=true]')) return;
  for (const part of document.body.children) part.removeAttribute('aria-hidden');
}

function AskToDiscard({ onKeep, onDiscard }: { onKeep: () => void; onDiscard: () => void }): ReactNode {
  return (
    <Modal title={t`Chiudere senza salvare?`} onClose={onKeep}>
      <p>{t`Quello che hai scritto andrà perso.`}</p>
      <Row>
        <Button appearance="primary" onClick={onKeep}>{t`Continua a scrivere`}</Button>
        <Button onClick={onDiscard}>{t`Chiudi senza salvare`}</Button>
      </Row>
    </Modal>
  );
}

/**
 * Open for as long as it is rendered: `{open && <Modal …/>}`.
 * Escape and a click outside are easy slips, so they ask before losing what was typed in a form.
 */
export function Modal({ title, onClose, children }: ModalProps): ReactNode {
  const [opener] = useState(document.activeElement);
  const [isAsking, setAsking] = useState(false);
  const { watch, hasTyped } = useTyping();
  useEffect(
    () => () => {
      showPageToScreenReaders();
      if (opener instanceof HTMLElement) opener.focus();
    },
    [opener],
  );

  const close = <Button appearance="subtle" icon={<Dismiss20Regular />} aria-label={t`Chiudi`} onClick={onClose} />;
  return (
    <Dialog open onOpenChange={() => (hasTyped() ? setAsking(true) : onClose())}>
      <DialogSurface backdrop={{ appearance: 'dimmed' }} onFocusCapture={watch} onPointerDownCapture={watch}>
        <DialogBody>
          <DialogTitle action={close}>{title}</DialogTitle>
          <DialogContent>
            <Stack>{children}</Stack>
          </DialogContent>
        </DialogBody>
        {isAsking && <AskToDiscard onKeep={() => setAsking(false)} onDiscard={onClose} />}
      </DialogSurface>
    </Dialog>
  );
}
