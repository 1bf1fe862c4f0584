/* oxlint-disable jsx-a11y/prefer-tag-over-role, jsx-a11y/click-events-have-key-events, jsx-a11y/no-static-element-interactions -- the ARIA combobox pattern: the input keeps the focus and takes the keys. */
import { plural, t } from '@lingui/core/macro';
import { type ReactNode, type Ref, useEffect, useImperativeHandle, useRef, useState } from 'react';
import optionStyles from '#renderer/ui/options.module.css';
import { asTyped, type Choice, groupsOf, type Option } from './choices.ts';
import { Emergency, NoDiagnosis } from './emergency.tsx';
import { OptionFace } from './option-face.tsx';
import styles from './suggestion.module.css';
import { useRoom } from './use-room.ts';
import { useSuggestions } from './use-suggestions.ts';

export interface ListHandle {
  move: (step: 1 | -1) => void;
  /** The option that the arrows led to, or else the words as they were typed. */
  chosen: () => Choice;
}

export interface ListState {
  activeId: string | undefined;
}

interface Props {
  ref: Ref<ListHandle>;
  id: string;
  text: string;
  /** Undefined while no list shows. */
  onState: (state: ListState | undefined) => void;
  onChoose: (choice: Choice) => void;
}

function Popup({ ref, id, text, onState, onChoose }: Props): ReactNode {
  const popup = useRef<HTMLDivElement>(null);
  const { isAsked, answer, isCurrent, hasFailed } = useSuggestions(text);
  const typed = text.trim();
  const groups = answer ? groupsOf(answer, typed) : [];
  const suggested = groups.flatMap((group) => group.options);
  const words: Option = {
    key: 'words',
    title: t`Cerca «${typed}»`,
    picture: 'words',
    choice: asTyped(text, isCurrent ? answer : undefined),
  };
  const options = isAsked ? [...suggested, words] : [];

  // By key and for one text: neither typing nor an answer that arrives may move the mark to another option.
  const [marked, setMarked] = useState<{ key: string | undefined; text: string }>();
  if (marked && marked.text !== text) setMarked(undefined);
  const active = options.find(({ key }) => key === marked?.key);
  const idOf = (option: Option): string => `${id}-${options.indexOf(option)}`;
  const activeId = active && idOf(active);

  useImperativeHandle(ref, () => ({
    move(step) {
      const stops = [undefined, ...options];
      setMarked({ key: stops.at((stops.indexOf(active) + step) % stops.length)?.key, text });
    },
    chosen: () => (active ?? words).choice,
  }));
  useEffect(() => {
    if (!isAsked) return undefined;
    onState({ activeId });
    if (activeId) popup.current?.querySelector('[aria-selected=true]')?.scrollIntoView({ block: 'nearest' });
    return () => onState(undefined);
  }, [isAsked, activeId, onState]);
  useRoom(popup, isAsked);

  const row = (option: Option): ReactNode => (
    <div
      key={option.key}
      id={idOf(option)}
      role="option"
      tabIndex={-1}
      aria-selected={option === active}
      className={optionStyles.option}
      onClick={() => onChoose(option.choice)}
    >
      <OptionFace option={option} />
    </div>
  );

  const isEmpty = isCurrent && suggested.length === 0 && !answer?.emergency;
  return (
    <div
      ref={popup}
      // A browser would stop Tab here when the list scrolls.
      tabIndex={-1}
      className={`${optionStyles.popup} ${styles.list}`}
      hidden={!isAsked}
      onMouseDown={(event) => event.preventDefault()}
    >
      {answer?.emergency && <Emergency kind={answer.emergency} />}
      <output className={isEmpty || hasFailed ? styles.note : 'visually-hidden'}>
        {hasFailed && t`I suggerimenti non sono disponibili. Puoi cercare lo stesso.`}
        {isEmpty && t`Nessun suggerimento. Prova con la parte del corpo, una professione o un cognome.`}
        {isCurrent &&
          suggested.length > 0 &&
          plural(suggested.length, { one: '# suggerimento', other: '# suggerimenti' })}
      </output>
      <div id={id} role="listbox" aria-label={t`Suggerimenti`} aria-busy={!isCurrent && !hasFailed}>
        {groups.map((group) => (
          <div key={group.label} role="group" aria-label={group.label}>
            <div className={styles.heading} aria-hidden>
              {group.label}
            </div>
            {group.options.map(row)}
          </div>
        ))}
        {isAsked && row(words)}
      </div>
      <NoDiagnosis />
    </div>
  );
}

/** Putting a phone's keyboard away closes the list, and must not take 112 with it. */
function LastingEmergency({ text }: Props): ReactNode {
  const kind = useSuggestions(text).answer?.emergency;
  return kind && <Emergency kind={kind} />;
}

/** What shows under `WhatField`. Its code loads when the field takes the focus, or holds words. */
export default function SuggestionList(props: Props & { isOpen: boolean }): ReactNode {
  return props.isOpen ? <Popup {...props} /> : <LastingEmergency {...props} />;
}
