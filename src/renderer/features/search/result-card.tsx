import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { SearchResult } from '#contract/models/professional.ts';
import type { Place } from '#contract/models/site.ts';
import type { Mode } from '#domain/reservation.ts';
import { ProfessionalCard } from '#renderer/entities/professional/professional-card.tsx';
import { formatNumber } from '#renderer/ui/format.ts';

/** Below this, a distance between approximate positions says nothing. */
const SAME_AREA_KM = 5;

function distanceLabel(distanceKm: number, isApproximate: boolean): string {
  if (!isApproximate) return `${formatNumber(Math.max(distanceKm, 0.1), 1)} km`;
  const km = Math.round(distanceKm / SAME_AREA_KM) * SAME_AREA_KM;
  return distanceKm < SAME_AREA_KM ? t`In zona` : t`Circa ${km} km`;
}

export function ResultCard({
  result,
  mode,
  position,
  children,
}: {
  result: SearchResult;
  mode: Mode;
  position: Place;
  children: ReactNode;
}): ReactNode {
  const { distanceKm, city } = result;
  const distance = distanceKm !== null && distanceLabel(distanceKm, result.approximate || position.approximate);
  const place = [distance, mode === 'home' ? t`Viene da te, da ${city}` : result.startinAddress]
    .filter(Boolean)
    .join(' · ');

  return (
    <ProfessionalCard professional={result} place={place}>
      {children}
    </ProfessionalCard>
  );
}
