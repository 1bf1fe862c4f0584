import { plural, t } from '@lingui/core/macro';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { ClientImport } from '#contract/models/client.ts';
import * as pages from '#domain/pages.ts';
import { formatPhone } from '#domain/phone.ts';
import { ActionButton, ButtonLink } from '#renderer/ui/buttons.tsx';
import { ActionBar, Card } from '#renderer/ui/layout.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import styles from './clients.module.css';
import { Figures } from './figures.tsx';

const BAD_ROWS_SHOWN = 500;

interface RowsProps {
  heading: string;
  lead: string;
  rows: { row: number; name: string; detail: string }[];
  total: number;
}

function Rows({ heading, lead, rows, total }: RowsProps): ReactNode {
  const more = total - rows.length;
  return (
    <Card heading={heading} gap={2}>
      <p className="muted">{lead}</p>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so the keyboard must reach it. */}
      <ul className={styles.rows} aria-label={heading} tabIndex={0}>
        {rows.map(({ row, name, detail }) => (
          <li key={row}>
            <small className="muted">{t`Riga ${row}`}</small>
            <strong>{name || '–'}</strong>
            <small>{detail}</small>
          </li>
        ))}
      </ul>
      {more > 0 && (
        <small className="muted">{plural(more, { one: 'E un’altra riga.', other: 'E altre # righe.' })}</small>
      )}
    </Card>
  );
}

export function ImportPreview({
  preview,
  save,
}: {
  preview: ClientImport;
  save: () => Promise<ClientImport>;
}): ReactNode {
  const saving = useMutation({ mutationFn: save });
  const { added, known, sample, badRows, usedColumns, ignoredColumns } = saving.data ?? preview;
  const [used, ignored] = [usedColumns.join(', '), ignoredColumns.join(', ')];
  const isOver = saving.isSuccess || added === 0;

  return (
    <>
      <output>
        {saving.isSuccess ? (
          <Notice tone="success">{plural(added, { one: '# cliente importato', other: '# clienti importati' })}</Notice>
        ) : (
          <Notice>
            {added > 0
              ? t`È un’anteprima: non abbiamo ancora salvato nulla.`
              : t`In questo file non ci sono clienti nuovi.`}
          </Notice>
        )}
      </output>
      <Figures
        figures={[
          [t`Nuovi`, added],
          [t`Già presenti`, known],
          [t`Da correggere`, badRows.length],
        ]}
      />
      {badRows.length > 0 && (
        <Rows
          heading={t`Righe da correggere`}
          lead={t`Queste restano fuori. Correggile nel file e importalo di nuovo: chi c’è già non viene duplicato.`}
          total={badRows.length}
          rows={badRows
            .slice(0, BAD_ROWS_SHOWN)
            .map(({ value, message, ...row }) => ({ ...row, detail: value ? `«${value}»: ${message}` : message }))}
        />
      )}
      {!isOver && (
        <Rows
          heading={t`Clienti nuovi`}
          lead={t`Colonne lette: ${used}.`}
          total={added}
          rows={sample.map(({ phoneNumber, email, notes, ...row }) => ({
            ...row,
            detail: [phoneNumber && formatPhone(phoneNumber), email, notes].filter(Boolean).join(' · '),
          }))}
        />
      )}
      {ignored && <small className="muted">{t`Colonne ignorate: ${ignored}.`}</small>}
      <ActionBar>
        {isOver ? (
          <ButtonLink to={pages.clients} appearance="primary" size="large">{t`Vai ai clienti`}</ButtonLink>
        ) : (
          <ActionButton size="large" busy={saving.isPending} onClick={() => saving.mutate()}>
            {plural(added, { one: 'Importa # cliente', other: 'Importa # clienti' })}
          </ActionButton>
        )}
      </ActionBar>
    </>
  );
}
