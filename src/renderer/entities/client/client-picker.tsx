import { Input } from '@fluentui/react-components';
import { Search20Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import { type ReactNode, useDeferredValue, useEffect, useRef, useState } from 'react';
import type { Client } from '#contract/models/client.ts';
import { TEXT_LIMIT } from '#domain/limits.ts';
import { useApiList } from '#renderer/api/queries.ts';
import { LinkList, LinkRow } from '#renderer/ui/link-list.tsx';
import { Modal } from '#renderer/ui/modal.tsx';
import { Loaded } from '#renderer/ui/states.tsx';
import { contactsIn, historyOf, moreClients } from './client-words.ts';

const SHOWN = 6;

interface Props {
  title: string;
  exceptId?: string;
  onPick: (client: Client) => void;
  onClose: () => void;
}

export function ClientPicker({ title, exceptId, onPick, onClose }: Props): ReactNode {
  const [typed, setTyped] = useState('');
  const q = useDeferredValue(typed.trim());
  const clients = useApiList('GET /clients', { query: { q, limit: SHOWN } }, { keepPrevious: true });
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => input.current?.focus(), []);
  return (
    <Modal title={title} onClose={onClose}>
      <Input
        ref={input}
        type="search"
        aria-label={t`Cerca per nome, telefono o email`}
        placeholder={t`Cerca per nome, telefono o email`}
        contentBefore={<Search20Regular />}
        maxLength={TEXT_LIMIT.email}
        value={typed}
        onChange={(_, { value }) => setTyped(value)}
      />
      <Loaded query={clients}>
        {({ items, total }) => {
          const others = items.filter((other) => other._id !== exceptId);
          if (others.length === 0) return <p className="muted">{t`Nessun cliente trovato`}</p>;
          return (
            <>
              <LinkList>
                {others.map((other) => (
                  <LinkRow
                    key={other._id}
                    title={other.name}
                    detail={contactsIn(other) || historyOf(other)}
                    onClick={() => onPick(other)}
                  />
                ))}
              </LinkList>
              {total > items.length && <small className="muted">{moreClients(total - items.length)}</small>}
            </>
          );
        }}
      </Loaded>
    </Modal>
  );
}
