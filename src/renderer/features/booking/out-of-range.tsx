import { t } from '@lingui/core/macro';
import { useSetAtom } from 'jotai';
import type { ReactNode } from 'react';
import type { PublicProfessional } from '#contract/models/professional.ts';
import type { Place } from '#contract/models/site.ts';
import * as pages from '#domain/pages.ts';
import { fullName } from '#domain/wording.ts';
import { positionAtom } from '#renderer/api/stored.ts';
import { AddressField } from '#renderer/entities/place/address-field.tsx';
import { searchPath } from '#renderer/entities/place/position.ts';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import { Notice } from '#renderer/ui/notice.tsx';

/** Stands in for the calendar when the professional does not come to the address, and offers the ways on. */
export function OutOfRange({
  professional,
  home,
}: {
  professional: PublicProfessional;
  home: Pick<Place, 'address' | 'coordinates'>;
}): ReactNode {
  const setPosition = useSetAtom(positionAtom);
  const { range, city, categoryId } = professional;
  const { address } = home;
  const name = fullName(professional);
  return (
    <Card>
      <div aria-live="polite">
        <Notice tone="warning" title={t`${address} è fuori zona`}>
          {t`${name} parte da ${city} e arriva fino a ${range} km.`}
        </Notice>
      </div>
      <AddressField key={address} label={t`La visita è a un altro indirizzo?`} value={null} onChange={setPosition} />
      <ButtonLink to={searchPath(pages.results, home, { categoryId, reservationMode: 'home' })}>
        {t`Cerca chi viene da te`}
      </ButtonLink>
    </Card>
  );
}
