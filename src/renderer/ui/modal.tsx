import { Button, Dialog, DialogBody, DialogContent, DialogSurface, DialogTitle } from '@fluentui/react-components';
import { Dismiss20Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import { type ReactNode, useEffect, useState } from 'react';
import { NavigationType, useBlocker } from 'react-router-dom';
import { Row, Stack } from './layout.tsx';
import { useTyping } from './use-typing.ts';
import { isPlaceKnown } from './whereabouts.ts';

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

/** The router takes one blocker at a time, so only a dialog that was typed in has one. */
function AskOnBack({ hasTyped, onClose }: { hasTyped: () => boolean; onClose: () => void }): ReactNode {
  const blocker = useBlocker(({ historyAction }) => historyAction === NavigationType.Pop && hasTyped());
  if (blocker.state !== 'blocked') return null;
  return <AskToDiscard onKeep={() => blocker.reset()} onDiscard={onClose} />;
}

/**
 * Open for as long as it is rendered: `{open && <Modal …/>}`.
 * Escape, Back and a click outside are easy slips, so they ask before losing what was typed in a form.
 */
export function Modal({ title, onClose, children }: ModalProps): ReactNode {
  const [opener] = useState(document.activeElement);
  const [isAsking, setAsking] = useState(false);
  const [holdsBack, setHoldsBack] = useState(false);
  const { watch, hasTyped, discard } = useTyping();
  useEffect(
    () => () => {
      showPageToScreenReaders();
      if (opener instanceof HTMLElement) opener.focus();
    },
    [opener],
  );

  function closeUnsaved(): void {
    discard();
    onClose();
  }

  const close = <Button appearance="subtle" icon={<Dismiss20Regular />} aria-label={t`Chiudi`} onClick={onClose} />;
  return (
    <Dialog open onOpenChange={() => (hasTyped() ? setAsking(true) : onClose())}>
      <DialogSurface
        backdrop={{ appearance: 'dimmed' }}
        onFocusCapture={watch}
        onPointerDownCapture={watch}
        onInput={() => setHoldsBack(isPlaceKnown())}
      >
        <DialogBody>
          <DialogTitle action={close}>{title}</DialogTitle>
          <DialogContent>
            <Stack>{children}</Stack>
          </DialogContent>
        </DialogBody>
        {isAsking && <AskToDiscard onKeep={() => setAsking(false)} onDiscard={closeUnsaved} />}
        {holdsBack && <AskOnBack hasTyped={hasTyped} onClose={closeUnsaved} />}
      </DialogSurface>
    </Dialog>
  );
}
