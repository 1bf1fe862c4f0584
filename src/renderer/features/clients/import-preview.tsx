import { plural, t } from '@lingui/core/macro';
import { type ComponentProps, type ReactNode, useEffect, useRef } from 'react';
import type { ClientImport } from '#contract/models/client-import.ts';
import { IMPORT_LIMIT } from '#domain/client-import.ts';
import * as pages from '#domain/pages.ts';
import { isLost } from '#renderer/api/write-keys.ts';
import { ActionButton, ButtonLink } from '#renderer/ui/buttons.tsx';
import { ActionBar, Card } from '#renderer/ui/layout.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { Figures } from './figures.tsx';
import { ImportNamesakes } from './import-namesakes.tsx';
import { ImportProgress } from './import-progress.tsx';
import { ImportRows, withDetails, withReason } from './import-rows.tsx';
import { ImportSheets, lacksNames } from './import-sheets.tsx';
import styles from './import.module.css';
import type { ImportWork } from './use-import.ts';

function RowsCard({ lead, ...list }: ComponentProps<typeof ImportRows> & { lead?: string }): ReactNode {
  if (list.total === 0) return null;
  return (
    <Card as="section" heading={list.label} gap={2}>
      {lead && <p className="muted">{lead}</p>}
      <ImportRows {...list} />
    </Card>
  );
}

function Tally({ answer }: { answer: ClientImport }): ReactNode {
  const { added, completed, known, badRows, sheets } = answer;
  const leftOut = sheets.flatMap(({ included, name }) => (included ? [] : `«${name}»`));
  const names = leftOut.join(', ');
  return (
    <>
      <div className={styles.figures}>
        <Figures
          figures={[
            [t`Nuovi`, added],
            [t`Completati`, completed],
            [t`Già presenti`, known - completed],
            [t`Da correggere`, badRows.length],
          ]}
        />
      </div>
      {leftOut.length > 0 && (
        <p>
          {plural(leftOut.length, { one: `Resta fuori il foglio ${names}.`, other: `Restano fuori i fogli ${names}.` })}
        </p>
      )}
    </>
  );
}

/** What did not find its place, which matters after saving too. */
function Leftovers({ answer, isSaved }: { answer: ClientImport; isSaved?: boolean }): ReactNode {
  const asked = new Set(
    answer.namesakeRows.flatMap(({ outcome, sheet, row }) => (outcome === 'undecided' ? `${sheet}:${row}` : [])),
  );
  const badRows = answer.badRows.filter(({ sheet, row }) => isSaved || !asked.has(`${sheet}:${row}`));
  return (
    <>
      <RowsCard
        label={t`Righe da correggere`}
        lead={t`Queste restano fuori. Correggile nel file e importalo di nuovo: chi c’è già non viene duplicato.`}
        answer={answer}
        total={badRows.length}
        rows={badRows.map(withReason)}
      />
      <RowsCard
        label={t`Dati che non si leggono`}
        lead={t`Il cliente entra lo stesso, e questi li trovi nelle sue note così come sono scritti.`}
        answer={answer}
        total={answer.unread}
        rows={answer.unreadCells.map(withReason)}
      />
    </>
  );
}

function Skipped({ answer }: { answer: ClientImport }): ReactNode {
  const { skipped, skippedRows } = answer;
  if (skipped === 0) return null;
  const label = plural(skipped, { one: '# riga non è un cliente', other: '# righe non sono clienti' });
  return (
    <details className={styles.more}>
      <summary>{label}</summary>
      <ImportRows label={label} answer={answer} total={skipped} rows={skippedRows.map(withReason)} />
    </details>
  );
}

function Saved({ answer }: { answer: ClientImport }): ReactNode {
  const { added, completed } = answer;
  const news = useRef<HTMLOutputElement>(null);
  // The button that had the focus is gone, and was at the far end of a long page.
  useEffect(() => news.current?.focus(), []);
  const done = [
    (added > 0 || completed === 0) && plural(added, { one: '# cliente importato', other: '# clienti importati' }),
    completed > 0 && plural(completed, { one: '# scheda completata', other: '# schede completate' }),
  ];
  return (
    <>
      <output ref={news} tabIndex={-1}>
        <Notice tone="success">{done.filter(Boolean).join(', ')}</Notice>
      </output>
      <Tally answer={answer} />
      <Leftovers answer={answer} isSaved />
      <ActionBar>
        <ButtonLink to={pages.clients} appearance="primary" size="large">{t`Vai ai clienti`}</ButtonLink>
      </ActionBar>
    </>
  );
}

function actionOf({ added, completed }: ClientImport): string {
  if (added === 0) return plural(completed, { one: 'Completa # scheda', other: 'Completa # schede' });
  const clients = plural(added, { one: 'Importa # cliente', other: 'Importa # clienti' });
  return completed === 0
    ? clients
    : plural(completed, { one: `${clients} e completa # scheda`, other: `${clients} e completa # schede` });
}

function stateOf({ isPending, error }: ImportWork['saving'], hasWork: boolean): string {
  if (!hasWork) return t`In questo file non ci sono clienti nuovi.`;
  if (isPending) return t`Importazione in corso…`;
  return error && isLost(error)
    ? t`L’importazione si è interrotta, e una parte può essere già salvata. Importa di nuovo: aggiungiamo solo chi manca.`
    : t`È un’anteprima: non abbiamo ancora salvato nulla.`;
}

export function ImportPreview({ work, answer }: { work: ImportWork; answer: ClientImport }): ReactNode {
  const { saving, isStale, error } = work;
  if (saving.data) return <Saved answer={saving.data} />;
  const { added, completed, sheets } = answer;
  const hasWork = added + completed > 0;
  const unsure = sheets.flatMap(({ included, columns }) =>
    included ? columns.filter(({ isUnsure }) => isUnsure) : [],
  ).length;
  const needsNames = sheets.some(lacksNames);

  return (
    <>
      <output>
        <Notice tone={needsNames || saving.isError ? 'warning' : 'info'}>
          {needsNames ? t`Non troviamo i nomi: indica qui sotto in quale colonna sono.` : stateOf(saving, hasWork)}{' '}
          {unsure > 0 &&
            plural(unsure, { one: 'C’è # colonna da controllare.', other: 'Ci sono # colonne da controllare.' })}
        </Notice>
      </output>
      <Tally answer={answer} />
      <ImportSheets answer={answer} work={work} />
      {answer.namesakes > 0 && <ImportNamesakes answer={answer} work={work} />}
      <Leftovers answer={answer} />
      <RowsCard
        label={t`Schede da completare`}
        lead={t`Questi clienti ci sono già. Aggiungiamo solo quello che vedi qui.`}
        answer={answer}
        total={completed}
        rows={answer.completedRows.map(withDetails)}
      />
      <RowsCard label={t`Clienti nuovi`} answer={answer} total={added} rows={answer.sample.map(withDetails)} />
      <Skipped answer={answer} />
      <ActionBar>
        {added > IMPORT_LIMIT.savedAtOnce && <ImportProgress expected={added} isSaving={saving.isPending} />}
        {hasWork ? (
          <ActionButton
            size="large"
            busy={saving.isPending || (isStale && !error)}
            disabled={needsNames || Boolean(error)}
            onClick={() => saving.mutate(answer)}
          >
            {actionOf(answer)}
          </ActionButton>
        ) : (
          <ButtonLink to={pages.clients} size="large">{t`Vai ai clienti`}</ButtonLink>
        )}
      </ActionBar>
    </>
  );
}
