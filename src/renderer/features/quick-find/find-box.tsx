import { Input } from '@fluentui/react-components';
import { Search20Regular } from '@fluentui/react-icons';
import { plural, t } from '@lingui/core/macro';
import { type KeyboardEvent, type ReactNode, type RefObject, useEffect, useEffectEvent, useId, useState } from 'react';
import { TEXT_LIMIT } from '#domain/limits.ts';
import { failureMessage } from '#renderer/api/failure.ts';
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
  const [isEnterWaiting, setEnterWaiting] = useState(false);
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

  const answerEnter = useEffectEvent(() => {
    setEnterWaiting(false);
    if (active) onChoose(active);
  });
  const isEnterDue = isEnterWaiting && (active !== undefined || !isSearching);
  useEffect(() => {
    if (isEnterDue) answerEnter();
  }, [isEnterDue]);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing || !['Enter', 'ArrowDown', 'ArrowUp'].includes(event.key)) return;
    event.preventDefault();
    setEnterWaiting(event.key === 'Enter');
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
          setEnterWaiting(false);
        }}
        onKeyDown={onKeyDown}
      />
      <div className={styles.results}>
        {error && <Notice tone="danger">{failureMessage(error)}</Notice>}
        <div id={listId} role="listbox" aria-label={t`Risultati`} hidden={groups.length === 0} tabIndex={-1}>
          {groups.map(({ title, findings, isStale }) => (
            <div key={title} role="group" aria-label={title}>
              <small aria-hidden>{title}</small>
              {findings.map(({ to, Icon, label, detail, mark }) => (
                <div
                  key={to}
                  id={idOf(to)}
                  role="option"
                  aria-selected={to === active}
                  aria-disabled={isStale}
                  onMouseDown={(event) => event.preventDefault()}
                  onClick={() => !isStale && onChoose(to)}
                >
                  <Icon />
                  <span>
                    <strong>{label}</strong> {detail && <small>{detail}</small>}
                  </span>
                  {mark && <Pill>{mark}</Pill>}
                </div>
              ))}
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
