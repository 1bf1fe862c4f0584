import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Notice } from '#renderer/ui/notice.tsx';

/** In place of the price and the cancellation terms. */
export function UsesSession({ left }: { left: number }): ReactNode {
  return (
    <Notice
      tone="success"
      title={plural(left, {
        one: 'Usi l’ultima seduta del pacchetto',
        other: 'Usi una delle # sedute rimaste nel pacchetto',
      })}
    >
      <small>
        {t`È compresa nel tuo pacchetto.`} {t`Se annulli nelle ultime 24 ore, la seduta viene scalata.`}
      </small>
    </Notice>
  );
}

/** Before somebody pays by card for what their package covers. */
export function SessionsUnused({ left, canUse }: { left: number; canUse: boolean }): ReactNode {
  return (
    <Notice
      tone="warning"
      title={plural(left, { one: 'Nel pacchetto resta # seduta', other: 'Nel pacchetto restano # sedute' })}
    >
      <small>
        {canUse
          ? t`Con la carta paghi questa visita a parte. Per usare una seduta, scegli «Con il pacchetto».`
          : t`Con la carta paghi questa visita a parte. Per usare una seduta, chiedi l’appuntamento al professionista.`}
      </small>
    </Notice>
  );
}
