import { t } from '@lingui/core/macro';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { ProfessionalProfile, Service } from '#contract/models/professional.ts';
import * as pages from '#domain/pages.ts';
import type { Mode } from '#domain/reservation.ts';
import { placesOf, priceAt } from '#domain/service.ts';
import { failedWith } from '#renderer/api/failure.ts';
import { useApi } from '#renderer/api/queries.ts';
import { useUser } from '#renderer/api/session.ts';
import { Backdrop } from '#renderer/ui/backdrop.tsx';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { Loaded } from '#renderer/ui/states.tsx';

export interface ChosenService {
  professional: ProfessionalProfile;
  service: Service;
}

interface Props {
  professionalId: string;
  serviceId: string;
  /** Once the place is chosen, the service comes with that place's `price`. */
  mode?: Mode;
  children: (chosen: ChosenService) => ReactNode;
}

/** Fails for a customer whose booking would be refused whatever the time. */
export function useAllowance(professionalId: string): UseQueryResult<{ holdMinutes: number }> {
  const enabled = useUser()?.role === 'user';
  return useApi('GET /booking-allowance', { query: { professionalId } }, { enabled });
}

/** Loads a service with its professional, or says that it can no longer be booked. */
export function WithService({ professionalId, serviceId, mode, children }: Props): ReactNode {
  const profile = useApi('GET /professional-datas/:id', { params: { id: professionalId } });
  const { error } = useAllowance(professionalId);
  if (failedWith(error, 'professionalUnavailable', 'heldTooLong'))
    return (
      <Backdrop title={t`Per ora non puoi prenotare qui`}>
        <p className="muted">{error.message}.</p>
        <ButtonLink to={pages.home} appearance="primary" size="large">{t`Cerca un professionista`}</ButtonLink>
      </Backdrop>
    );
  return (
    <Loaded query={profile} pageTitle={t`Prenotazione`}>
      {(professional) => {
        const service = professional.services.find(({ _id }) => _id === serviceId);
        if (service && professional.isBookable && placesOf(professional, service).length > 0)
          return children({ professional, service: mode ? { ...service, price: priceAt(service, mode) } : service });
        return (
          <Backdrop title={t`Questo servizio non è prenotabile`}>
            <p className="muted">{t`Il professionista lo ha ritirato, o per ora non accetta prenotazioni.`}</p>
            <ButtonLink
              to={pages.professional(professionalId)}
              appearance="primary"
              size="large"
            >{t`Vedi il profilo`}</ButtonLink>
          </Backdrop>
        );
      }}
    </Loaded>
  );
}

export function ProfessionalsCannotBook(): ReactNode {
  if (useUser()?.role !== 'professional') return null;
  return (
    <Notice tone="warning">{t`Con un account professionista non puoi prenotare. Esci e accedi come cliente.`}</Notice>
  );
}
