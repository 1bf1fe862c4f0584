import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { readPrice, splitPrice } from '#domain/money.ts';
import type { Mode } from '#domain/reservation.ts';
import { placesOf, shownPlacesOf } from '#domain/service.ts';
import { modesOf, SHOP_FIRST, type Venue } from '#domain/venue.ts';
import { placesLabel } from '#renderer/entities/professional/modes.tsx';
import { SelectField } from '#renderer/ui/form/choice-field.tsx';
import { CurrencyField } from '#renderer/ui/form/currency-field.tsx';
import { SwitchField } from '#renderer/ui/form/switch-field.tsx';
import type { FormState } from '#renderer/ui/form/use-form.ts';
import { formatMoney } from '#renderer/ui/format.ts';
import { Grid } from '#renderer/ui/layout.tsx';
import { askedPrices, valueOf, type Values } from './use-service-form.ts';

const PLACE_CHOICES: Mode[][] = [[...SHOP_FIRST], ['store'], ['home']];

interface Props {
  form: FormState<Values>;
  venue: Venue;
  /** Whoever works in one place is not asked, unless the service was saved for the other. */
  asksPlace: boolean;
  commission: number | undefined;
}

export function PlaceAndPrice({ form: { field, values, set }, venue, asksPlace, commission }: Props): ReactNode {
  const asked = askedPrices(venue, values);
  const homePrice = valueOf(readPrice(values.homePrice ?? ''));
  const net = homePrice && commission !== undefined && formatMoney(splitPrice(homePrice, commission).net);
  const isStranded = modesOf(venue).length > 0 && placesOf(venue, values).length === 0;
  return (
    <>
      {asksPlace && (
        <SelectField
          {...field('modes')}
          label={t`Dove lo offri`}
          hint={isStranded ? t`Secondo il tuo profilo lì non lavori: nessuno può prenotarlo online.` : undefined}
          value={values.modes.join()}
          onChange={(chosen) => set({ modes: SHOP_FIRST.filter((mode) => chosen.includes(mode)) })}
          options={PLACE_CHOICES.map((modes) => ({ value: modes.join(), label: placesLabel(modes) }))}
        />
      )}
      {shownPlacesOf(venue, values).length > 1 && (
        <SwitchField
          label={t`A domicilio ha un altro prezzo`}
          value={asked.homePrice}
          onChange={(isOn) => set({ homePrice: isOn ? '' : null })}
        />
      )}
      <Grid columns="small">
        {asked.price && <CurrencyField {...field('price')} label={asked.homePrice ? t`Prezzo in studio` : t`Prezzo`} />}
        {asked.homePrice && (
          <CurrencyField
            {...field('homePrice')}
            value={values.homePrice ?? ''}
            label={t`Prezzo a domicilio`}
            hint={net && asked.price ? t`${net} a te` : undefined}
          />
        )}
      </Grid>
    </>
  );
}
