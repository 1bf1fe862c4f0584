import { CheckmarkCircle20Filled } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { NavLink } from 'react-router-dom';
import { NOTICES_FILE } from '#domain/notices.ts';
import * as pages from '#domain/pages.ts';
import { Split, Stack } from '#renderer/ui/layout.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { Page } from '#renderer/ui/page.tsx';
import styles from './legal.module.css';

/** A heading, then paragraphs; an array among them is a list. */
export type Clause = [heading: string, ...content: (string | string[])[]];

interface Props {
  title: string;
  /** What matters most, for whoever reads nothing else. */
  inShort?: string[];
  clauses?: Clause[];
  /** The operator's own document, which is shown in place of ours. */
  officialUrl?: string | null;
  children?: ReactNode;
}

function Text({ inShort, clauses = [], children }: Props): ReactNode {
  return (
    <>
      {inShort && (
        <section className={styles.short}>
          <h2>{t`In breve`}</h2>
          <Stack as="ul" gap={2}>
            {inShort.map((line) => (
              <li key={line}>
                <CheckmarkCircle20Filled />
                {line}
              </li>
            ))}
          </Stack>
        </section>
      )}
      {children}
      {clauses.map(([heading, ...content]) => (
        <section key={heading} className={styles.clause}>
          <h2>{heading}</h2>
          {content.map((part) =>
            typeof part === 'string' ? (
              <p key={part}>{part}</p>
            ) : (
              <ul key={part[0]}>
                {part.map((item) => (
                  <li key={item}>{item}</li>
                ))}
              </ul>
            ),
          )}
        </section>
      ))}
    </>
  );
}

export function LegalPage(props: Props): ReactNode {
  const { title, officialUrl } = props;
  return (
    <Page title={title} width="wide">
      <Split gap={7}>
        <Stack as="article" gap={6}>
          {officialUrl ? (
            <Notice>
              <a href={officialUrl} target="_blank" rel="noreferrer">{t`Leggi il documento completo`}</a>
            </Notice>
          ) : (
            <Text {...props} />
          )}
        </Stack>
        <nav aria-label={t`Note legali`} className={`${styles.others} no-print`}>
          <NavLink to={pages.privacy}>{t`Informativa sulla privacy`}</NavLink>
          <NavLink to={pages.cookiePolicy}>{t`Cookie policy`}</NavLink>
          <NavLink to={pages.terms}>{t`Termini e condizioni`}</NavLink>
          <NavLink to={pages.membership}>{t`Condizioni di adesione`}</NavLink>
          <NavLink to={pages.disclaimer}>{t`Disclaimer`}</NavLink>
          <NavLink to={pages.companyData}>{t`Dati societari`}</NavLink>
          <a href={`/${NOTICES_FILE}`} target="_blank" rel="noreferrer">{t`Licenze di terze parti`}</a>
        </nav>
      </Split>
    </Page>
  );
}
