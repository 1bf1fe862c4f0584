import { Add20Regular, Tag24Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Service } from '#contract/models/professional.ts';
import { splitPrice } from '#domain/money.ts';
import * as pages from '#domain/pages.ts';
import { fitsSomeWindow } from '#domain/schedule.ts';
import { placesOf, priceAt } from '#domain/service.ts';
import { api } from '#renderer/api/api.ts';
import { useApi } from '#renderer/api/queries.ts';
import { ServiceTerms } from '#renderer/entities/professional/service-terms.tsx';
import { ItemActions } from '#renderer/entities/workspace/item-actions.tsx';
import { NextStep } from '#renderer/entities/workspace/setup-checklist.tsx';
import { UnsoldPlace } from '#renderer/entities/workspace/unsold-place.tsx';
import { useMe } from '#renderer/entities/workspace/use-me.ts';
import { type MeProps, WithMe } from '#renderer/entities/workspace/with-me.tsx';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { formatMoney } from '#renderer/ui/format.ts';
import { Card, Row, Stack } from '#renderer/ui/layout.tsx';
import { Pill } from '#renderer/ui/notice.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { Empty, Loaded } from '#renderer/ui/states.tsx';
import { toast } from '#renderer/ui/toast.ts';
import { HoursFirst } from './hours-first.tsx';
import { OwnRate } from './own-rate.tsx';

/** What the professional keeps of an online booking, or why there can be none. */
function OnlineStanding({ service, me }: MeProps & { service: Service }): ReactNode {
  if (!service.isBookableOnline) return <Pill>{t`Non prenotabile online`}</Pill>;
  const [place] = placesOf(me, service);
  if (!place) return <Pill tone="warning">{t`Non è offerto dove lavori`}</Pill>;
  const net = formatMoney(splitPrice(priceAt(service, place), service.commission).net);
  return (
    <>
      <Pill tone="info">{t`${net} a te`}</Pill>
      {!fitsSomeWindow(me.schedulation.days, service.duration) && (
        <Pill tone="warning">{t`Non entra nei tuoi orari`}</Pill>
      )}
    </>
  );
}

function ServiceCard({ service, me }: MeProps & { service: Service }): ReactNode {
  const { _id: id, name, description } = service;
  return (
    <Card as="li" gap={2}>
      <h2 className="plain">{name}</h2>
      <p className="muted written">{description}</p>
      <Row spread gap={0}>
        <Row gap={2}>
          <ServiceTerms service={service} venue={me} />
          <OnlineStanding service={service} me={me} />
        </Row>
        <ItemActions
          name={name}
          editPath={pages.editService(id)}
          consequence={t`Non si potrà più prenotare. Gli appuntamenti già presi restano validi, al prezzo di allora.`}
          onDelete={() => api.call('DELETE /services/:id', { params: { id } }).then(() => toast(t`Servizio eliminato`))}
        />
      </Row>
    </Card>
  );
}

function AddService(): ReactNode {
  return (
    <ButtonLink
      to={pages.newService}
      appearance="primary"
      icon={<Add20Regular />}
    >{t`Aggiungi un servizio`}</ButtonLink>
  );
}

function Services({ me }: MeProps): ReactNode {
  return (
    <Loaded query={useApi('GET /services', { query: { professionalId: me._id } })}>
      {(services) => (
        <>
          {!me.checklist.hours && <HoursFirst />}
          {me.checklist.hours && services.length === 0 && (
            <Empty icon={<Tag24Regular />} title={t`Ancora nessun servizio`} action={<AddService />}>
              {t`Comincia da quello che ti chiedono più spesso.`}
            </Empty>
          )}
          <UnsoldPlace professionalId={me._id} venue={me} />
          <Stack as="ul" gap={3}>
            {services.map((service) => (
              <ServiceCard key={service._id} service={service} me={me} />
            ))}
          </Stack>
          <OwnRate commission={Math.max(0, ...services.map((each) => (each.isBookableOnline ? each.commission : 0)))} />
        </>
      )}
    </Loaded>
  );
}

export default function ServicesPage(): ReactNode {
  const checklist = useMe().data?.checklist;
  return (
    <Page
      title={t`I tuoi servizi`}
      lead={t`Quello che offri: dove, per quanto tempo e a che prezzo.`}
      actions={checklist?.hours && checklist.service && <AddService />}
    >
      <NextStep after="service" />
      <WithMe Content={Services} />
    </Page>
  );
}
