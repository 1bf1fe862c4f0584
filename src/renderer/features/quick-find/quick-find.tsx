import { Button } from '@fluentui/react-components';
import { Search24Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { platform } from '#renderer/platform/index.ts';
import { Row } from '#renderer/ui/layout.tsx';
import { Modal } from '#renderer/ui/modal.tsx';
import { useQueryState } from '#renderer/ui/use-query-state.ts';
import { FindBox } from './find-box.tsx';
import styles from './quick-find.module.css';

const IS_MAC = navigator.userAgent.includes('Macintosh');

/** On a Mac, Ctrl+K deletes to the end of the line. */
const isShortcut = ({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): boolean =>
  (IS_MAC ? metaKey : ctrlKey) && !altKey && !shiftKey && key.toLowerCase() === 'k';

const hasUnsavedForm = (): boolean => document.querySelector('form[data-edited]') !== null;

/** The header's search button, its shortcut, and the dialog that they open. */
export default function QuickFind(): ReactNode {
  const navigate = useNavigate();
  const input = useRef<HTMLInputElement>(null);
  const [isOpened, setOpened] = useState(false);
  const [leavingFor, setLeavingFor] = useState<string>();
  // The desktop's menu asks by the address when it has to make the window first.
  const [query, changeQuery] = useQueryState();
  const isAsked = query.has('find');

  const open = useEffectEvent(() => {
    if (!leavingFor) setOpened(true);
    input.current?.select();
  });
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (!isShortcut(event)) return;
      event.preventDefault();
      open();
    }
    addEventListener('keydown', onKeyDown);
    const stopHearingMenu = platform.desktop?.on('find', () => open());
    return () => {
      removeEventListener('keydown', onKeyDown);
      stopHearingMenu?.();
    };
  }, []);

  function close(): void {
    setOpened(false);
    setLeavingFor(undefined);
    if (isAsked) changeQuery({ find: undefined });
  }
  function go(to: string): void {
    close();
    void navigate(to);
  }

  return (
    <>
      <button
        type="button"
        className={styles.opener}
        aria-label={t`Ricerca rapida`}
        aria-haspopup="dialog"
        aria-keyshortcuts={IS_MAC ? 'Meta+K' : 'Control+K'}
        onClick={() => setOpened(true)}
      >
        <Search24Regular />
        <span>{t`Ricerca rapida`}</span>
        <kbd data-keys={IS_MAC ? '⌘ K' : 'Ctrl K'} />
      </button>
      {(isOpened || isAsked) && (
        <Modal title={t`Ricerca rapida`} onClose={close}>
          <FindBox input={input} onChoose={(to) => (hasUnsavedForm() ? setLeavingFor(to) : go(to))} />
          {leavingFor && (
            <Modal title={t`Uscire senza salvare?`} onClose={() => setLeavingFor(undefined)}>
              <p>{t`In questa schermata c’è qualcosa che non hai ancora salvato.`}</p>
              <Row>
                <Button appearance="primary" onClick={close}>{t`Continua a scrivere`}</Button>
                <Button onClick={() => go(leavingFor)}>{t`Esci senza salvare`}</Button>
              </Row>
            </Modal>
          )}
        </Modal>
      )}
    </>
  );
}
