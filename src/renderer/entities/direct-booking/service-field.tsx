import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Package } from '#contract/models/package.ts';
import type { Service } from '#contract/models/professional.ts';
import type { Mode } from '#domain/reservation.ts';
import { priceAt } from '#domain/service.ts';
import { formatDuration } from '#domain/wording.ts';
import { SelectField } from '#renderer/ui/form/choice-field.tsx';
import type { FormState } from '#renderer/ui/form/use-form.ts';
import { formatMoney } from '#renderer/ui/format.ts';
import { placeFor, sessionsToBook, type Values } from './use-booking-form.ts';

const FROM_PACKAGE = 'package:';

const priceOf = (service: Service, mode: Mode): string => formatMoney(priceAt(service, placeFor(service, mode)));

interface Props {
  form: FormState<Values>;
  services: Service[];
  packages: Package[];
  /** How many dates would be booked. */
  count: number;
}

function coverage(count: number, covered: number, price: string): string {
  if (count <= covered)
    return plural(covered, { one: 'Resta # seduta da fissare.', other: 'Restano # sedute da fissare.' });
  return plural(covered, {
    one: `Il pacchetto copre la prima data. Le altre si pagano a parte, ${price} l’una.`,
    other: `Il pacchetto copre le prime # date. Le altre si pagano a parte, ${price} l’una.`,
  });
}

/** The client's packages are among the services, so using one, or not, takes no field of its own. */
export function ServiceField({ form, services, packages, count }: Props): ReactNode {
  const { serviceId, mode, drawsOnPackages } = form.values;
  const prepaid = services.filter(({ _id }) => sessionsToBook(packages, _id) > 0);
  const drawn = drawsOnPackages ? prepaid.find(({ _id }) => _id === serviceId) : undefined;
  function choose(value: string): void {
    const id = value.replace(FROM_PACKAGE, '');
    form.set({ serviceId: id, drawsOnPackages: value !== id || sessionsToBook(packages, id) === 0 });
  }
  return (
    <SelectField
      {...form.field('serviceId')}
      value={drawn ? FROM_PACKAGE + serviceId : serviceId}
      onChange={choose}
      label={t`Servizio`}
      hint={drawn && coverage(count, sessionsToBook(packages, serviceId), priceOf(drawn, mode))}
      options={[
        ...prepaid.map(({ _id, name }) => ({ value: FROM_PACKAGE + _id, label: t`Dal pacchetto: ${name}` })),
        ...services.map((service) => ({
          value: service._id,
          label: `${service.name} · ${formatDuration(service.duration)} · ${priceOf(service, mode)}`,
        })),
      ]}
    />
  );
}
