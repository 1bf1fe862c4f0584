import { Button } from '@fluentui/react-components';
import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import { formatMoney } from '#renderer/ui/format.ts';
import { Notice } from '#renderer/ui/notice.tsx';
import { useQueryState } from '#renderer/ui/use-query-state.ts';

/**
 * The amount that the admin was looking at when they began, and a notice if it has changed since. It does not follow
 * the server by itself: a refund repeated after a lost answer, or after a colleague's, would then pass as a new one.
 */
export function useSeenAmount(present: number): [seen: number, notice: ReactNode] {
  const [query, change] = useQueryState();
  const [first] = useState(present);
  const named = query.get('seen') ?? '';
  const seen = /^\d+$/.test(named) ? Number(named) : first;
  const [before, now] = [formatMoney(seen), formatMoney(present)];
  const notice = seen !== present && (
    <div role="alert">
      <Notice
        tone="warning"
        title={t`Nel frattempo l’importo è cambiato`}
        action={<Button onClick={() => change({ seen: present })}>{t`Continua con ${now}`}</Button>}
      >
        {t`Era ${before}, ora è ${now}. Controlla che l’operazione non sia già stata fatta.`}
      </Notice>
    </div>
  );
  return [seen, notice];
}
