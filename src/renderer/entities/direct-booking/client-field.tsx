import { Combobox, Field, Option } from '@fluentui/react-components';
import { t } from '@lingui/core/macro';
import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import type { Client } from '#contract/models/client.ts';
import { nameKey, splitContact } from '#domain/clients.ts';
import { TEXT_LIMIT } from '#domain/limits.ts';
import { formatPhone, readPhone } from '#domain/phone.ts';
import { isProblem } from '#domain/problems.ts';
import { useApiList } from '#renderer/api/queries.ts';
import { moreClients } from '#renderer/entities/client/client-words.ts';
import type { FieldBinding } from '#renderer/ui/form/use-form.ts';
import styles from './direct-booking.module.css';

const SUGGESTIONS = 6;
const NEW = 'new';

export interface ClientChoice {
  /** Empty for a name that is only typed. */
  clientId: string;
  clientName: string;
  clientPhone: string;
  /** Added on purpose, whoever else has the name. */
  isNewClient: boolean;
}

interface ClientFieldProps extends Omit<FieldBinding<string>, 'onChange'> {
  choice: ClientChoice;
  onChange: (choice: Partial<ClientChoice>) => void;
}

/** Has the whole of what was typed, and not just something like it. */
function isExactly(client: Client, { name, phone }: { name: string; phone: string }): boolean {
  const number = readPhone(phone);
  const hasPhone = !isProblem(number) && number.value === client.phoneNumber;
  return (name || phone) !== '' && (!name || nameKey(name) === nameKey(client.name)) && (!phone || hasPhone);
}

/** Finds a client by name or phone, or takes those of a new one. */
export function ClientField({ choice, error, onChange, ...input }: ClientFieldProps): ReactNode {
  const { clientId, isNewClient } = choice;
  const element = useRef<HTMLInputElement>(null);
  const [isOpen, setOpen] = useState(false);
  const typed = splitContact(input.value);
  const { name, phone } = typed;
  const { data, isPlaceholderData: isStale } = useApiList(
    'GET /clients',
    { query: { q: name || phone, limit: SUGGESTIONS } },
    { keepPrevious: true },
  );
  const { items: clients = [], total = 0 } = data ?? {};
  const exact = isStale ? [] : clients.filter((client) => isExactly(client, typed));
  const isListed = isOpen && (name !== '' || phone !== '' || clients.length > 0);
  // After the dialog's own effect, which focuses its close button when the form is there from the start.
  useEffect(() => queueMicrotask(() => element.current?.focus()), []);

  const pick = (client: Client): void => onChange({ clientId: client._id, clientName: client.name });
  const take = (isNew: boolean): void =>
    onChange({ clientId: '', clientName: name, isNewClient: isNew, ...(phone && { clientPhone: phone }) });

  /** Unless the arrows chose an option, Tab and Enter take what was typed and never somebody similar. */
  function onKeyDown(event: KeyboardEvent): void {
    const isOnAnOption = isListed && element.current?.hasAttribute('aria-activedescendant');
    if ((event.key !== 'Enter' && event.key !== 'Tab') || isOnAnOption) return;
    event.stopPropagation();
    if (!isListed) return;
    setOpen(false);
    if (event.key === 'Enter') event.preventDefault();
    if (clientId) return;
    const [only, second] = exact;
    if (only && !second) pick(only);
    // A family's phone stays in the box, until one of them is picked.
    else if (name || !only) take(isNewClient);
    // The digits went to the phone's field, and this one still needs a name.
    if (!name && phone && !only) event.preventDefault();
  }

  const namesakeHint = isNewClient
    ? t`Hai già un cliente con questo nome: ne aggiungi un altro.`
    : t`È già tra i tuoi clienti: sceglilo dall’elenco, se è la stessa persona.`;
  return (
    <Field
      label={t`Cliente`}
      validationMessage={error}
      hint={!clientId && !isListed && !error && name && exact.length > 0 ? namesakeHint : undefined}
      onKeyDownCapture={onKeyDown}
    >
      <Combobox
        {...input}
        ref={element}
        freeform
        disableAutoFocus
        className={styles.client}
        placeholder={choice.clientPhone ? t`Scrivi il nome` : t`Cerca o scrivi un nome`}
        autoComplete="off"
        maxLength={TEXT_LIMIT.name}
        expandIcon={null}
        open={isListed}
        onOpenChange={(_, { open }) => setOpen(open)}
        selectedOptions={clientId ? [clientId] : []}
        onChange={({ target }) => {
          // Fluent opens on a key, and neither pasting nor a phone's keyboard names one.
          setOpen(true);
          onChange({ clientName: target.value, clientId: '', isNewClient: false });
        }}
        onOptionSelect={(_, { optionValue }) => {
          const client = clients.find(({ _id }) => _id === optionValue);
          if (client) pick(client);
          else if (optionValue === NEW) take(name !== '');
        }}
      >
        {/* Without a text to match, typing marks no option, and the arrows start from the top. */}
        {clients.map((client) => (
          <Option key={client._id} value={client._id} text="" className={styles.option}>
            <span className={styles.person}>
              {client.name}{' '}
              <small className="muted">{client.phoneNumber ? formatPhone(client.phoneNumber) : client.email}</small>
            </span>
          </Option>
        ))}
        {(name || phone) && !clientId && (
          <Option value={NEW} text="" className={styles.option}>
            <strong>{name ? t`Aggiungi «${name}»` : t`Nuovo cliente con il numero ${phone}`}</strong>
          </Option>
        )}
        {total > clients.length && (
          <small className={`${styles.others} muted`}>{moreClients(total - clients.length)}</small>
        )}
      </Combobox>
    </Field>
  );
}
