import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Stack } from '#renderer/ui/layout.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { Debts } from './debts.tsx';
import { OpenRefunds } from './open-refunds.tsx';
import { RefusedTransfers } from './refused-transfers.tsx';

export function MoneyPage(): ReactNode {
  return (
    <Page title={t`Denaro in sospeso`} width="wide" lead={t`Quello che non è ancora arrivato a chi spetta.`}>
      <Stack gap={6}>
        <OpenRefunds />
        <RefusedTransfers />
        <Debts />
      </Stack>
    </Page>
  );
}
