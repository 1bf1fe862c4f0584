import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { ItemOf } from '#contract/client.ts';
import { percentOf } from '#domain/money.ts';
import { readName } from '#domain/readers.ts';
import { api } from '#renderer/api/api.ts';
import { Opened, OpenedOn, Opens } from '#renderer/backoffice/parts/actions.tsx';
import { FormDialog, useDone } from '#renderer/backoffice/parts/dialogs.tsx';
import { dotted, Item, Items, None, Section, Tile } from '#renderer/backoffice/parts/items.tsx';
import { PercentField, readPercent, SAMPLE_PRICE } from '#renderer/backoffice/parts/percent-field.tsx';
import { TextField } from '#renderer/ui/form/text-field.tsx';
import { useForm } from '#renderer/ui/form/use-form.ts';
import { formatMoney } from '#renderer/ui/format.ts';
import { Loaded } from '#renderer/ui/states.tsx';
import { Edit, Offered } from './entry-actions.tsx';
import { useWholeList } from './whole-list.ts';

type Commission = ItemOf<'GET /backoffice/commissions'>;

const servicesOf = ({ services }: Commission): string => plural(services, { one: '# servizio', other: '# servizi' });

function CommissionDialog({ of, categoryId = '' }: { of?: Commission; categoryId?: string }): ReactNode {
  const done = useDone();
  const form = useForm({
    keepAs: `commission-${of?._id ?? categoryId}`,
    initial: { name: of?.name ?? '', percent: String(of?.percent ?? '') },
    check: ({ name, percent }) => ({ name: readName(name), percent: readPercent(percent, 0).fault }),
    async submit(values, edited) {
      const { percent } = readPercent(values.percent, 0);
      if (!of) await api.call('POST /backoffice/commissions', { body: { categoryId, name: values.name, percent } });
      else if (Object.keys(edited).length > 0) {
        const body = { name: edited.name, percent: edited.percent === undefined ? undefined : percent };
        await api.call('PUT /backoffice/commissions/:id', { params: { id: of._id }, body });
      }
      done(of ? t`Commissione modificata` : t`Commissione aggiunta`);
    },
  });
  const { percent, fault } = readPercent(form.values.percent, 0);
  const cents = percentOf(SAMPLE_PRICE, percent);
  const [price, ours, theirs] = [formatMoney(SAMPLE_PRICE), formatMoney(cents), formatMoney(SAMPLE_PRICE - cents)];
  const services = of ? servicesOf(of) : '';
  return (
    <FormDialog form={form} title={of ? t`Modifica la commissione` : t`Nuova commissione`} confirmLabel={t`Salva`}>
      {of && <p>{t`Vale subito per le nuove prenotazioni di ${services}. Quelle già fatte non cambiano.`}</p>}
      <TextField {...form.field('name')} label={t`Nome della commissione`} autoComplete="off" />
      <PercentField
        {...form.field('percent')}
        label={t`Percentuale`}
        hint={fault ? undefined : t`Su una visita da ${price}: ${ours} a Premura, ${theirs} al professionista.`}
      />
    </FormDialog>
  );
}

/** A category's, or else the default one. */
export function Commissions({ category }: { category?: { _id: string; name: string } }): ReactNode {
  const all = useWholeList('GET /backoffice/commissions');
  const shown = all.data?.filter((each) => each.category === (category?.name ?? null)) ?? [];
  const row = (commission: Commission): ReactNode => {
    const { _id: id, name, percent, isActive } = commission;
    return (
      <Item
        key={id}
        icon={
          <Tile>
            <small>{percent}%</small>
          </Tile>
        }
        title={name}
        detail={dotted(
          servicesOf(commission),
          !isActive && t`Non offerta`,
          !category && t`per le categorie che non ne hanno una propria`,
        )}
        aside={
          <>
            {category && <Offered kind="commissions" id={id} name={name} isActive={isActive} />}
            <Edit kind="commissions" id={id} name={name} />
          </>
        }
      />
    );
  };
  return (
    <Section
      title={category ? t`Commissioni` : t`Commissione predefinita`}
      action={category && <Opens action="add-commission">{t`Nuova commissione`}</Opens>}
    >
      <Loaded query={all} rows={1}>
        {() =>
          shown.length > 0 ? <Items>{shown.map(row)}</Items> : <None>{t`Vale la commissione predefinita.`}</None>
        }
      </Loaded>
      <Opened action="add-commission">
        <CommissionDialog categoryId={category?._id} />
      </Opened>
      <OpenedOn action="edit-commissions" among={shown}>
        {(commission) => <CommissionDialog of={commission} />}
      </OpenedOn>
    </Section>
  );
}
