/* oxlint-disable jsx-a11y/prefer-tag-over-role -- the ARIA combobox pattern: the input keeps the focus and takes the keys. */
import { Field, Input } from '@fluentui/react-components';
import { Search20Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import { type KeyboardEvent, type ReactNode, Suspense, useId, useRef, useState } from 'react';
import { TEXT_LIMIT } from '#domain/limits.ts';
import type { Choice } from '#renderer/entities/suggestion/choices.ts';
import type { ListHandle, ListState } from '#renderer/entities/suggestion/suggestion-list.tsx';
import { optional } from '#renderer/ui/optional.ts';
import styles from './search-box.module.css';

const SuggestionList = optional(() => import('#renderer/entities/suggestion/suggestion-list.tsx'));

interface Props {
  text: string;
  /** The words that the page answers, with their emergency if they name one. */
  answered: string | undefined;
  onText: (text: string) => void;
  onChoose: (choice: Choice) => void;
}

export function WhatField({ text, answered, onText, onChoose }: Props): ReactNode {
  const listId = useId();
  const list = useRef<ListHandle>(null);
  const [isOpen, setOpen] = useState(false);
  const [state, setState] = useState<ListState>();

  function choose(choice: Choice): void {
    setOpen(false);
    onChoose(choice);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key, nativeEvent } = event;
    if (nativeEvent.isComposing) return;
    if (key === 'Escape') setOpen(false);
    if (key === 'ArrowDown' || key === 'ArrowUp') {
      event.preventDefault();
      setOpen(true);
      list.current?.move(key === 'ArrowDown' ? 1 : -1);
    }
    if (key === 'Enter') {
      event.preventDefault();
      choose(list.current?.chosen() ?? { sought: { q: text } });
    }
  }

  return (
    <Field label={t`Cosa cerchi?`}>
      <div
        className={styles.what}
        // Tab leads on to an emergency's number.
        onBlur={({ currentTarget, relatedTarget }) => setOpen(isOpen && currentTarget.contains(relatedTarget))}
      >
        <Input
          role="combobox"
          aria-autocomplete="list"
          aria-expanded={state !== undefined}
          aria-controls={state && listId}
          aria-activedescendant={state?.activeId}
          autoComplete="off"
          // Some browsers send the text away to check it, and a phone would correct a surname.
          spellCheck={false}
          autoCorrect="off"
          enterKeyHint="search"
          maxLength={TEXT_LIMIT.query}
          placeholder={t`Disturbo, servizio o nome`}
          contentBefore={<Search20Regular />}
          value={text}
          onChange={(_, { value }) => {
            onText(value);
            setOpen(true);
          }}
          onKeyDown={onKeyDown}
          onFocus={() => setOpen(true)}
          onClick={() => setOpen(true)}
        />
        <Suspense>
          {(isOpen || (text && text.trim() !== answered)) && (
            <SuggestionList ref={list} id={listId} text={text} isOpen={isOpen} onState={setState} onChoose={choose} />
          )}
        </Suspense>
      </div>
    </Field>
  );
}
