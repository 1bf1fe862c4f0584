import { t } from '@lingui/core/macro';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '#renderer/api/api.ts';
import { useApi } from '#renderer/api/queries.ts';
import { refreshed } from '#renderer/api/refresh.ts';
import { whyThisRate } from '#renderer/entities/reservation/own-client.ts';
import { SwitchField } from '#renderer/ui/form/switch-field.tsx';

/** Whose client they are, and whether they may book and pay at the shop. Nothing for one who has never booked online. */
export function OwnStanding({ clientId: id }: { clientId: string }): ReactNode {
  const standing = useApi('GET /clients/:id/standing', { params: { id } }).data?.standing;
  const allow = useMutation({
    async mutationFn(isAllowed: boolean) {
      await api.call('PUT /clients/:id/pay-at-shop', { params: { id }, body: { isAllowed } });
      await refreshed();
    },
  });
  if (!standing) return null;
  const { ownBy, payAtShop } = standing;
  return (
    <>
      <small className="muted">{whyThisRate(ownBy)}</small>
      {payAtShop !== 'off' && (
        <SwitchField
          label={t`Può prenotare e pagare in studio`}
          hint={payAtShop === 'missed' ? t`Sospeso dopo un’assenza. Puoi riattivarlo.` : undefined}
          value={allow.isPending ? allow.variables : payAtShop === 'allowed'}
          onChange={allow.mutate}
        />
      )}
    </>
  );
}
