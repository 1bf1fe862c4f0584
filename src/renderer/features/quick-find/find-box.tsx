/* oxlint-disable jsx-a11y/prefer-tag-over-role, jsx-a11y/click-events-have-key-events -- ARIA's combobox: the field takes the keys for its list. */
import { Input } from '@fluentui/react-components';
import { Search20Regular } from '@fluentui/react-icons';
import { plural, t } from '@lingui/core/macro';
import { type KeyboardEvent, type ReactNode, type RefObject, useEffect, useEffectEvent, useId, useState } from 'react';
import { TEXT_LIMIT } from '#domain/limits.ts';
import { failureMessage } from '#renderer/api/failure.ts';
import { OfflineMark } from '#renderer/entities/sync/offline-mark.tsx';
import { Notice, Pill } from '#renderer/ui/notice.tsx';
import styles from './quick-find.module.css';
import { useFindings } from './use-findings.ts';

interface FindBoxProps {
  input: RefObject<HTMLInputElement | null>;
  onChoose: (to: string) => void;
}

/** Not Fluent's Combobox, whose list is a popup that Escape closes, and whose Enter cannot wait for an answer. */
export function FindBox({ input, onChoose }: FindBoxProps): ReactNode {
  const listId = useId();
  const [text, setText] = useState('');
  const [pointedAt, pointAt] = useState<string>();
  // How many times Enter was pressed since the text or the chosen row last changed.
  const [enters, setEnters] = useState(0);
  const { groups, best, isSearching, error } = useFindings(text);
  const choices = groups.flatMap(({ findings, isStale }) => (isStale ? [] : findings.map(({ to }) => to)));
  const active = choices.find((to) => to === pointedAt) ?? best?.to;
  const idOf = (to: string): string => `${listId}${to}`;
  const activeId = active && idOf(active);

  // After the dialog's own effect, which focuses its close button.
  useEffect(() => queueMicrotask(() => input.current?.focus()), [input]);
  useEffect(() => {
    if (activeId) document.getElementById(activeId)?.scrollIntoView({ block: 'nearest' });
  }, [activeId]);

  // An Enter that comes before the results waits for them.
  const dueEnter = active || !isSearching ? enters : 0;
  const chooseActive = useEffectEvent(() => active && onChoose(active));
  useEffect(() => {
    if (dueEnter > 0) chooseActive();
  }, [dueEnter]);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing || !['Enter', 'ArrowDown', 'ArrowUp'].includes(event.key)) return;
    event.preventDefault();
    setEnters(event.key === 'Enter' ? enters + 1 : 0);
    if (event.key === 'Enter') return;
    // Until the first row is known, the arrows would count from the wrong one.
    if (!active && isSearching) return;
    const place = active ? choices.indexOf(active) : -1;
    pointAt(event.key === 'ArrowDown' ? choices[(place + 1) % choices.length] : choices.at(Math.max(place, 0) - 1));
  }

  const count = choices.length;
  const summary =
    count > 0
      ? plural(count, { one: '# risultato', other: '# risultati' })
      : t`Nessun risultato: prova con una parte del nome o del numero.`;
  return (
    <>
      <Input
        ref={input}
        size="large"
        role="combobox"
        aria-label={t`Cerca un cliente, un appuntamento, un giorno o una schermata`}
        aria-autocomplete="list"
        aria-expanded={groups.length > 0}
        aria-controls={listId}
        aria-activedescendant={activeId}
        placeholder={t`Nome, telefono, servizio, «domani», 9/2…`}
        contentBefore={<Search20Regular />}
        autoComplete="off"
        spellCheck={false}
        maxLength={TEXT_LIMIT.name}
        value={text}
        onChange={(_, { value }) => {
          setText(value);
          pointAt(undefined);
          setEnters(0);
        }}
        onKeyDown={onKeyDown}
      />
      <div className={styles.results}>
        {error && <Notice tone="danger">{failureMessage(error)}</Notice>}
        <div id={listId} role="listbox" aria-label={t`Risultati`} hidden={groups.length === 0} tabIndex={-1}>
          {groups.map(({ title, findings, more, isStale }) => (
            <div key={title} role="group" aria-label={title} aria-describedby={more && `${listId}more`}>
              <small aria-hidden>{title}</small>
              {findings.map(({ to, Icon, label, detail, mark }) => (
                <div
                  key={to}
                  id={idOf(to)}
                  role="option"
                  tabIndex={-1}
                  aria-selected={to === active}
                  aria-disabled={isStale}
                  onMouseDown={(event) => event.preventDefault()}
                  onClick={() => !isStale && onChoose(to)}
                >
                  <Icon />
                  <span>
                    <strong>{label}</strong> {detail && <small>{detail}</small>}
                  </span>
                  <OfflineMark to={to} />
                  {mark && <Pill>{mark}</Pill>}
                </div>
              ))}
              {more && (
                <p id={`${listId}more`} aria-hidden>
                  {more}
                </p>
              )}
            </div>
          ))}
        </div>
      </div>
      <div className={styles.foot}>
        <output>{isSearching ? t`Ricerca in corso…` : !error && summary}</output>
        <span aria-hidden>{t`↑ ↓ scegli · Invio apri · Esc chiudi`}</span>
      </div>
    </>
  );
}
