/* oxlint-disable jsx-a11y/prefer-tag-over-role, jsx-a11y/click-events-have-key-events -- the ARIA combobox pattern: the input keeps the focus and takes the keys. */
import { Field, Input } from '@fluentui/react-components';
import { Location20Filled } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import { type KeyboardEvent, type ReactNode, type Ref, useId, useImperativeHandle, useRef, useState } from 'react';
import type { Place } from '#contract/models/site.ts';
import { TEXT_LIMIT } from '#domain/limits.ts';
import { useConfigIfLoaded } from '#renderer/api/config.ts';
import { failedWith, failureMessage } from '#renderer/api/failure.ts';
import optionStyles from '#renderer/ui/options.module.css';
import styles from './address-field.module.css';
import { MIN_CHARACTERS, usePlaceSearch } from './use-place-search.ts';

export interface AddressHandle {
  focus: () => void;
  /** Looks up an address that was typed and not picked. False if there is none. */
  resolve: () => boolean;
}

interface AddressFieldProps {
  ref?: Ref<AddressHandle>;
  label: string;
  hint?: string;
  /** Null until a place has been picked, and again once its text is edited. */
  value: Pick<Place, 'address'> | null;
  onChange: (place: Place | null) => void;
  /** Suggests nothing, and leaves the text as it is typed. */
  isPlain?: boolean;
  name?: string;
  error?: string;
  onBlur?: () => void;
}

function noMatchFor(text: string, knowsEveryPostcode: boolean): string {
  if (!knowsEveryPostcode && /\b(?!99)\d{5}\b/.test(text)) return t`Il CAP non basta: scrivi anche il nome del comune.`;
  return /^\d{5,}$/.test(text)
    ? t`Cap non valido`
    : t`Non troviamo questo indirizzo. Prova ad aggiungere la città o il CAP.`;
}

export function AddressField({
  ref,
  label,
  hint,
  value,
  onChange,
  isPlain,
  name,
  error,
  onBlur,
}: AddressFieldProps): ReactNode {
  const listId = useId();
  const provider = useConfigIfLoaded()?.placesProvider;
  const [typed, setTyped] = useState('');
  const [isOpen, setOpen] = useState(false);
  const [active, setActive] = useState(0);
  const text = value || isPlain ? '' : typed.trim();
  const { suggestions, isCurrent, lookUp } = usePlaceSearch(text, (place) => {
    setOpen(false);
    onChange(place);
  });
  const isSearching = text.length >= MIN_CHARACTERS;
  const options = (isOpen && isSearching && suggestions.data) || [];
  const noMatch = noMatchFor(text, provider === 'google');
  const failure = lookUp.error ?? (isSearching ? suggestions.error : null);
  const lookUpMessage = failedWith(failure, 'notFound') ? noMatch : failure && failureMessage(failure);

  const field = useRef<HTMLInputElement>(null);
  function resolve(): boolean {
    if (isSearching) lookUp.mutate((isCurrent && options[active]) || text);
    return isSearching;
  }
  useImperativeHandle(ref, () => ({ focus: () => field.current?.focus(), resolve }));

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Escape' && isOpen && isSearching) {
      // The key was for the suggestions: a dialog around the field must not hear it.
      event.preventDefault();
      event.stopPropagation();
      setOpen(false);
    }
    if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      event.preventDefault();
      setOpen(true);
      if (options.length > 0)
        setActive((active + (event.key === 'ArrowDown' ? 1 : options.length - 1)) % options.length);
    }
    if (event.key === 'Enter' && resolve()) event.preventDefault();
  }

  return (
    <Field label={label} hint={hint} validationMessage={lookUpMessage || (lookUp.isPending ? undefined : error)}>
      <div className={styles.anchor}>
        <Input
          ref={field}
          name={name}
          className={styles.input}
          role="combobox"
          aria-autocomplete="list"
          aria-expanded={options.length > 0}
          aria-controls={listId}
          aria-activedescendant={options[active] && `${listId}-${active}`}
          autoComplete="off"
          maxLength={TEXT_LIMIT.address}
          placeholder={t`Via, città o CAP`}
          contentBefore={<Location20Filled className={styles.pin} />}
          value={value?.address ?? typed}
          onChange={(_, input) => {
            setTyped(input.value);
            setOpen(true);
            setActive(0);
            lookUp.reset();
            if (value) onChange(null);
          }}
          onKeyDown={onKeyDown}
          onFocus={() => setOpen(true)}
          onBlur={() => {
            setOpen(false);
            onBlur?.();
          }}
        />
        <div className={optionStyles.popup} hidden={options.length === 0}>
          <div id={listId} role="listbox" aria-label={t`Indirizzi suggeriti`}>
            {options.map((option, index) => (
              <div
                key={option.placeId}
                id={`${listId}-${index}`}
                role="option"
                tabIndex={-1}
                aria-selected={index === active}
                className={optionStyles.option}
                onMouseDown={(event) => event.preventDefault()}
                onClick={() => lookUp.mutate(option)}
              >
                <Location20Filled className="muted" />
                <span>
                  <strong>{option.main}</strong> <small className="muted">{option.secondary}</small>
                </span>
              </div>
            ))}
          </div>
          {provider === 'google' && (
            <small className={styles.credit} translate="no">
              Google Maps
            </small>
          )}
        </div>
        <output>
          {isOpen && isSearching && isCurrent && suggestions.data?.length === 0 && !failure && (
            <span className={`${optionStyles.popup} ${styles.none}`}>{noMatch}</span>
          )}
        </output>
      </div>
    </Field>
  );
}
