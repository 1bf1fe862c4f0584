import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Client } from '#contract/models/client.ts';
import { formatAddress } from '#domain/client-details.ts';
import * as pages from '#domain/pages.ts';
import { contactsIn, historyOf } from '#renderer/entities/client/client-words.ts';
import { Row, Stack } from '#renderer/ui/layout.tsx';
import { Pill } from '#renderer/ui/notice.tsx';
import styles from './people.module.css';

/** Enough to tell two people apart. With `isLinked`, the name leads to the rest. */
export function ClientBrief({ client, isLinked }: { client: Client; isLinked?: boolean }): ReactNode {
  const { _id, name, birthDate, fiscalCode, billingAddress, notes } = client;
  const born = birthDate?.split('-').toReversed().join('/');
  const lines = [
    contactsIn(client),
    [born && t`Data di nascita: ${born}`, fiscalCode].filter(Boolean).join(' · '),
    billingAddress && formatAddress(billingAddress),
    historyOf(client),
  ];
  return (
    <Stack gap={1} className={styles.brief}>
      <Row gap={2}>
        <strong>{isLinked ? <Link to={pages.client(_id)}>{name}</Link> : name}</strong>
        {client.hasAccount && <Pill tone="info">{t`Prenota su Premura`}</Pill>}
      </Row>
      {lines.filter(Boolean).map((line) => (
        <small key={line}>{line}</small>
      ))}
      {notes && <small className={`muted ${isLinked ? styles.shortNotes : 'written'}`}>{notes}</small>}
    </Stack>
  );
}
