import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Service } from '#contract/models/professional.ts';
import type { Mode } from '#domain/reservation.ts';
import { priceAt, shownPlacesOf } from '#domain/service.ts';
import { modesOf, type Venue } from '#domain/venue.ts';
import { formatDuration } from '#domain/wording.ts';
import { formatMoney } from '#renderer/ui/format.ts';
import { placesLabel } from './modes.tsx';

interface Props {
  service: Service;
  venue: Venue;
  /** The place whose price leads, if the service can be had there. */
  wanted?: Mode;
}

/** Price and duration, and beneath them what the place changes, if anything. */
export function ServiceTerms({ service, venue, wanted }: Props): ReactNode {
  const places = shownPlacesOf(venue, service);
  const first = places.find((place) => place === wanted) ?? places[0] ?? 'store';
  const other = places.find((place) => priceAt(service, place) !== priceAt(service, first));
  const otherPrice = other && formatMoney(priceAt(service, other));
  const atOther = otherPrice && (other === 'home' ? t`A domicilio ${otherPrice}` : t`In studio ${otherPrice}`);
  const note = atOther ?? (modesOf(venue).some((mode) => !places.includes(mode)) && placesLabel(places));
  return (
    <div>
      <p>
        <strong>{formatMoney(priceAt(service, first))}</strong>{' '}
        <span className="muted">· {formatDuration(service.duration)}</span>
      </p>
      {note && <small className="muted">{note}</small>}
    </div>
  );
}
