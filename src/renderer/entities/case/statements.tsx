import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Case } from '#contract/models/case.ts';
import type { Side } from '#domain/cases.ts';
import { formatWhen } from '#renderer/ui/format.ts';
import { Row, Stack } from '#renderer/ui/layout.tsx';
import styles from './case.module.css';

interface Props {
  of: Pick<Case, 'statements' | 'customerName' | 'professionalName'>;
  reader?: Side;
}

/** What each side has said, in order. */
export function CaseStatements({ of: { statements, customerName, professionalName }, reader }: Props): ReactNode {
  const names = { user: customerName || t`Un cliente`, professional: professionalName, operator: 'Premura' };
  return (
    statements.length > 0 && (
      <Stack as="ol" gap={3} aria-label={t`Che cosa è stato detto`}>
        {statements.map(({ by, at, text }, index) => (
          <li key={index} className={styles.statement} data-by={by}>
            <Row gap={2} spread>
              <strong>{by === reader ? t`Tu` : names[by]}</strong>
              <small className="muted">{formatWhen(at)}</small>
            </Row>
            {text === null ? <p className="muted">{t`Testo non disponibile.`}</p> : <p className="written">{text}</p>}
          </li>
        ))}
      </Stack>
    )
  );
}
