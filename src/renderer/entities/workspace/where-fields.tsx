import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Location } from '#contract/endpoints/profiles.ts';
import type { Place } from '#contract/models/site.ts';
import { HOME_RANGE_KM } from '#domain/limits.ts';
import { describeProblem, type Problem } from '#domain/problems.ts';
import { type Workplace, workplaceProblems } from '#domain/workplace.ts';
import { AddressField } from '#renderer/entities/place/address-field.tsx';
import { type Captions, yesOrNo } from '#renderer/ui/form/captions.ts';
import { CheckboxField } from '#renderer/ui/form/checkbox-field.tsx';
import { SliderField } from '#renderer/ui/form/slider-field.tsx';
import type { FormState } from '#renderer/ui/form/use-form.ts';

export interface Where {
  place: (Pick<Place, 'address' | 'coordinates' | 'city' | 'approximate'> & { placeId?: string }) | null;
  doesServiceInStore: boolean;
  doesServiceAtHome: boolean;
  range: number;
}

const workplaceOf = ({ place, ...modes }: Where): Workplace => ({
  ...modes,
  address: place?.address ?? '',
  city: place?.city ?? null,
});

/** What is already `saved` keeps no other change from being saved. */
export function checkWhere(where: Where, saved?: Where): Partial<Record<keyof Where, Problem>> {
  const { doesServiceAtHome, range, address } = workplaceProblems(workplaceOf(where), saved && workplaceOf(saved));
  return { doesServiceAtHome, range, place: where.place ? address : { problem: 'coordinatesInvalid' } };
}

export const whereCaptions = (): Captions<Where> => ({
  place: { label: t`Indirizzo`, show: (place) => place?.address ?? '' },
  doesServiceInStore: yesOrNo(t`Ricevo nel mio studio`),
  doesServiceAtHome: yesOrNo(t`Vado a casa dei clienti`),
  range: { label: t`Raggio delle visite a domicilio`, show: (range) => `${range} km` },
});

export function locationOf({
  address,
  coordinates,
  city,
  placeId,
  approximate,
}: NonNullable<Where['place']>): typeof Location.inferIn {
  return { startinAddress: address, coordinates, city, placeId, approximate };
}

/** Where a professional works: the shop, the homes within a range, or both. */
export function WhereFields({ values, field }: Pick<FormState<Where>, 'values' | 'field'>): ReactNode {
  // These two show at once, also when they are what was saved.
  const problems = checkWhere(values);
  const errorOf = (name: 'place' | 'range'): string | undefined =>
    field(name).error ?? (values.place && problems[name] ? describeProblem(problems[name], i18n) : undefined);
  return (
    <>
      <fieldset aria-label={t`Dove lavori`}>
        <CheckboxField {...field('doesServiceInStore')} label={t`Ricevo nel mio studio`} />
        <CheckboxField {...field('doesServiceAtHome')} label={t`Vado a casa dei clienti`} />
      </fieldset>
      <AddressField
        {...field('place')}
        error={errorOf('place')}
        label={t`Indirizzo`}
        hint={
          values.doesServiceInStore
            ? t`Via, numero e città del tuo studio: i clienti lo vedono.`
            : t`Il punto da cui parti. Ai clienti mostriamo solo la città.`
        }
      />
      {values.doesServiceAtHome && (
        <SliderField
          {...field('range')}
          error={errorOf('range')}
          label={t`Raggio delle visite a domicilio`}
          hint={t`In linea d’aria dal tuo indirizzo.`}
          bounds={HOME_RANGE_KM}
          text={`${values.range} km`}
        />
      )}
    </>
  );
}
