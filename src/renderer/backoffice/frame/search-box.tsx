import { Input } from '@fluentui/react-components';
import { Search20Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import * as pages from '#domain/backoffice-pages.ts';
import { TEXT_LIMIT } from '#domain/limits.ts';
import { withQuery } from '#renderer/ui/paths.ts';
import styles from './frame.module.css';

/** On every page, and one shortcut away. */
export function SearchBox(): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const navigate = useNavigate();
  const { key, search } = useLocation();
  const [typed, setTyped] = useState<{ key: string; text: string }>();
  const text = typed?.key === key ? typed.text : (new URLSearchParams(search).get('q') ?? '');

  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      if (event.key !== 'k' || !(event.ctrlKey || event.metaKey) || document.querySelector('[aria-modal]')) return;
      event.preventDefault();
      input.current?.focus();
      input.current?.select();
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);

  return (
    <search className={styles.search}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          void navigate(withQuery(pages.search, { q: text.trim() }));
        }}
      >
        <Input
          ref={input}
          type="search"
          aria-label={t`Cerca persone e prenotazioni`}
          aria-keyshortcuts="Control+K Meta+K"
          placeholder={t`Nome, email, telefono o codice`}
          maxLength={TEXT_LIMIT.address}
          contentBefore={<Search20Regular />}
          contentAfter={<kbd translate="no">Ctrl K</kbd>}
          value={text}
          onChange={(_, { value }) => setTyped({ key, text: value })}
        />
      </form>
    </search>
  );
}
