import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { dayOf } from '#domain/time.ts';
import { useNow } from '#renderer/api/config.ts';
import { OnlineOnlyChoice, PeriodChoice } from '#renderer/entities/sales/period-choices.tsx';
import { isOneMonth, useSalesBasis, useSalesDays } from '#renderer/entities/sales/period.ts';
import type { MeProps } from '#renderer/entities/workspace/with-me.tsx';
import { Row, Stack } from '#renderer/ui/layout.tsx';
import { AllFigures } from './all-figures.tsx';
import { comparisonFor } from './comparison.ts';
import { OnlineFigures } from './online-figures.tsx';

export function PeriodFigures({ me }: MeProps): ReactNode {
  const days = useSalesDays();
  const { only } = useSalesBasis();
  const { days: before, caption } = comparisonFor(days, dayOf(useNow()));
  return (
    <Stack as="section" aria-label={isOneMonth(days) ? t`I numeri del mese` : t`I numeri dell’anno`}>
      <Row spread gap={2}>
        <Row gap={2}>
          <PeriodChoice />
          <OnlineOnlyChoice />
        </Row>
        <small className="muted">{caption}</small>
      </Row>
      {only ? (
        <OnlineFigures userId={me.userId} days={days} before={before} />
      ) : (
        <AllFigures days={days} before={before} />
      )}
    </Stack>
  );
}
