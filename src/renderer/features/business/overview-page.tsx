import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import * as pages from '#domain/pages.ts';
import { InstallerLink } from '#renderer/entities/installer/installer-link.tsx';
import { PaymentsCard } from '#renderer/entities/workspace/payments-account.tsx';
import { SectionLists } from '#renderer/entities/workspace/section-lists.tsx';
import { SetupChecklist } from '#renderer/entities/workspace/setup-checklist.tsx';
import { useMe } from '#renderer/entities/workspace/use-me.ts';
import { Grid } from '#renderer/ui/layout.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { Loaded } from '#renderer/ui/states.tsx';
import styles from './business.module.css';
import { PeriodFigures } from './period-figures.tsx';

export default function OverviewPage(): ReactNode {
  return (
    <Loaded query={useMe()} pageTitle={t`Profilo`}>
      {(me) => {
        const name = me.firstName;
        return (
          <Page title={t`Ciao, ${name}`} lead={t`Ecco come va la tua attività.`} width="wide">
            <SetupChecklist />
            <PeriodFigures me={me} />
            <PaymentsCard me={me} />
            <InstallerLink isRow />
            <Grid className={styles.menu}>
              <SectionLists except={pages.business} />
            </Grid>
          </Page>
        );
      }}
    </Loaded>
  );
}
