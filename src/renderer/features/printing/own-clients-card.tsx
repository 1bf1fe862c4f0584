import { t } from '@lingui/core/macro';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { OwnLink } from '#contract/endpoints/own-clients.ts';
import { AT_SHOP_LIMIT } from '#domain/own-clients.ts';
import { api } from '#renderer/api/api.ts';
import { refreshed } from '#renderer/api/refresh.ts';
import { SwitchField } from '#renderer/ui/form/switch-field.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { toast } from '#renderer/ui/toast.ts';

/** What the link saves, and the leave to pay at the shop. */
export function OwnClientsCard({ link, takesCards }: { link: OwnLink; takesCards: boolean }): ReactNode {
  const { commission } = link;
  const allow = useMutation({
    async mutationFn(allowsPayAtShop: boolean) {
      await api.call('PUT /own-link', { body: { allowsPayAtShop } });
      await refreshed();
      toast(
        allowsPayAtShop
          ? t`I tuoi clienti possono prenotare e pagare in studio`
          : t`«Paga in studio» è disattivato. Gli appuntamenti già presi restano`,
      );
    },
  });
  const isAllowed = allow.isPending ? allow.variables : link.allowsPayAtShop;
  return (
    <Card as="section" heading={t`I tuoi clienti`} gap={3}>
      <p className="muted">
        {t`È un tuo cliente chi fa la prima prenotazione da questo link, o era già in Clienti con nome ed email. Lo resta anche se poi ti cerca su Premura.`}{' '}
        {commission !== null && t`Quando paga online, la commissione è al massimo ${commission}%.`}
      </p>
      <SwitchField
        label={t`Paga in studio`}
        hint={t`I tuoi clienti prenotano online e pagano alla visita, senza commissione. Al massimo ${AT_SHOP_LIMIT.ahead} appuntamenti alla volta; chi non si presenta perde questa possibilità.`}
        value={isAllowed}
        onChange={allow.mutate}
      />
      {!takesCards && (
        <Notice>
          {isAllowed
            ? t`Ti prenotano solo i tuoi clienti. Per comparire nelle ricerche attiva anche i pagamenti online.`
            : t`Per «Paga in studio» non serve un conto Stripe.`}
        </Notice>
      )}
    </Card>
  );
}
