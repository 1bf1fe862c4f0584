import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import * as pages from '#domain/pages.ts';
import { useApi } from '#renderer/api/queries.ts';
import { type MeProps, WithMe } from '#renderer/entities/workspace/with-me.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { Empty, Loaded } from '#renderer/ui/states.tsx';
import { HoursFirst } from './hours-first.tsx';
import { ServiceForm } from './service-form.tsx';

function Editor({ me }: MeProps): ReactNode {
  const { id } = useParams();
  const commissions = useApi('GET /commissions', { query: { categoryId: me.categoryId } });
  const categories = useApi('GET /categories');
  const services = useApi('GET /services', { query: { professionalId: me._id } });
  if (!id && !me.checklist.hours) return <HoursFirst />;
  return (
    <Loaded query={services}>
      {(own) => {
        const service = own.find(({ _id }) => _id === id);
        if (id && !service) return <Empty title={t`Questo servizio non c’è più`} />;
        return (
          <Loaded query={commissions}>
            {(available) => (
              <Loaded query={categories}>
                {(all) => (
                  <ServiceForm
                    key={id}
                    me={me}
                    service={service}
                    available={available}
                    isHealthCategory={all.some(({ _id, isRegulated }) => _id === me.categoryId && isRegulated)}
                  />
                )}
              </Loaded>
            )}
          </Loaded>
        );
      }}
    </Loaded>
  );
}

export default function ServicePage(): ReactNode {
  const { id } = useParams();
  return (
    <Page
      title={id ? t`Modifica il servizio` : t`Nuovo servizio`}
      lead={id && t`Le modifiche valgono solo per le nuove prenotazioni.`}
      back={pages.services}
      width="narrow"
    >
      <WithMe Content={Editor} />
    </Page>
  );
}
