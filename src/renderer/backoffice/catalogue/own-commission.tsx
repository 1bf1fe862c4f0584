import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { api } from '#renderer/api/api.ts';
import { useApi } from '#renderer/api/queries.ts';
import { Opened, Opens } from '#renderer/backoffice/parts/actions.tsx';
import { FormDialog, useDone } from '#renderer/backoffice/parts/dialogs.tsx';
import { Item, Items, None, Section, Tile } from '#renderer/backoffice/parts/items.tsx';
import { PercentField, readPercent } from '#renderer/backoffice/parts/percent-field.tsx';
import { useForm } from '#renderer/ui/form/use-form.ts';
import { Loaded } from '#renderer/ui/states.tsx';

function OwnCommissionDialog({ percent }: { percent: number | null }): ReactNode {
  const done = useDone();
  const form = useForm({
    keepAs: 'own-commission',
    initial: { percent: String(percent ?? '') },
    check: (values) => ({ percent: readPercent(values.percent, 0).fault }),
    async submit(values) {
      await api.call('PUT /backoffice/own-commission', { body: { percent: readPercent(values.percent, 0).percent } });
      done(t`Commissione modificata`);
    },
  });
  return (
    <FormDialog form={form} title={t`Commissione sui clienti propri`} confirmLabel={t`Salva`}>
      <p>{t`Vale subito per le nuove prenotazioni. Quelle già fatte non cambiano.`}</p>
      <PercentField
        {...form.field('percent')}
        label={t`Percentuale`}
        hint={t`Le spese di Stripe restano a carico di Premura. I coupon più alti non valgono per questi clienti.`}
      />
    </FormDialog>
  );
}

export function OwnCommission(): ReactNode {
  return (
    <Section title={t`Commissione sui clienti propri`} action={<Opens action="set-own-commission">{t`Imposta`}</Opens>}>
      <Loaded query={useApi('GET /backoffice/own-commission')} rows={1}>
        {({ percent }) => (
          <>
            {percent === null ? (
              <None>{t`Non è ancora impostata: vale la commissione del servizio.`}</None>
            ) : (
              <Items>
                <Item
                  icon={
                    <Tile>
                      <small>{percent}%</small>
                    </Tile>
                  }
                  title={t`Per chi era già cliente del professionista, o arriva dal suo link`}
                  detail={t`Un servizio con una commissione più bassa tiene la sua.`}
                />
              </Items>
            )}
            <Opened action="set-own-commission">
              <OwnCommissionDialog percent={percent} />
            </Opened>
          </>
        )}
      </Loaded>
    </Section>
  );
}
