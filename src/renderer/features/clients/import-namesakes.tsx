import { Checkbox, Select } from '@fluentui/react-components';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { ClientImport, NamesakeRow } from '#contract/models/client-import.ts';
import { Card } from '#renderer/ui/layout.tsx';
import { describeDetails, ImportRows, withDetails } from './import-rows.tsx';
import styles from './import.module.css';
import type { ImportWork } from './use-import.ts';

const NEW = 'new';

function WhoIsIt({ namesake, work }: { namesake: NamesakeRow; work: ImportWork }): ReactNode {
  const { sheet, row, name, candidates, outcome, clientId } = namesake;
  const choice = work.choices.rows?.find((each) => each.sheet === sheet && each.row === row);
  const answered = outcome === 'undecided' ? '' : (clientId ?? NEW);
  const value = choice && work.isStale ? (choice.clientId ?? NEW) : answered;
  return (
    <Select
      className={styles.choice}
      aria-label={t`Chi è ${name}, alla riga ${row}`}
      value={value}
      onChange={(_, data) => work.chooseRow({ sheet, row, clientId: data.value === NEW ? null : data.value })}
    >
      {value === '' && <option value="">{t`Scegli, altrimenti resta fuori`}</option>}
      {candidates.map((candidate) => {
        const details = describeDetails(candidate) || t`nessun altro dato`;
        return <option key={candidate._id} value={candidate._id}>{t`Già in rubrica: ${details}`}</option>;
      })}
      <option value={NEW}>{t`Un’altra persona: aggiungila`}</option>
    </Select>
  );
}

/** Nothing is attached to a client by their name alone without being shown here. */
export function ImportNamesakes({ answer, work }: { answer: ClientImport; work: ImportWork }): ReactNode {
  const { namesakeRows, namesakes } = answer;
  const heading = t`È la stessa persona?`;
  return (
    <Card as="section" heading={heading} gap={2}>
      <p className="muted">{t`Hai già dei clienti con questi nomi. Se è la stessa persona completiamo la sua scheda, senza sovrascrivere nulla.`}</p>
      <ImportRows
        label={heading}
        answer={answer}
        total={namesakes}
        rows={namesakeRows.map((row) => ({ ...withDetails(row), control: <WhoIsIt namesake={row} work={work} /> }))}
      />
      {namesakes > 1 && (
        <Checkbox
          label={t`Chi ha in comune solo il nome è un’altra persona`}
          checked={work.choices.namesakesAreNew ?? false}
          onChange={(_, { checked }) => work.choose({ namesakesAreNew: checked === true, rows: [] })}
        />
      )}
    </Card>
  );
}
