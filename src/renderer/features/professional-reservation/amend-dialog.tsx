import { Button } from '@fluentui/react-components';
import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import type { Service } from '#contract/models/professional.ts';
import { readDuration } from '#domain/duration.ts';
import { readPrice } from '#domain/money.ts';
import { priceAt } from '#domain/service.ts';
import { formatDuration } from '#domain/wording.ts';
import { useApi } from '#renderer/api/queries.ts';
import { ClientField } from '#renderer/entities/direct-booking/client-field.tsx';
import { fitLabel, isTaken, placingOf, useFits } from '#renderer/entities/direct-booking/fits.tsx';
import { VisitAddressField } from '#renderer/entities/direct-booking/visit-address-field.tsx';
import { AnnulmentWarning } from '#renderer/entities/invoice/credit-warnings.tsx';
import { MissingNotes } from '#renderer/entities/sync/copy-limits.tsx';
import { SelectField } from '#renderer/ui/form/choice-field.tsx';
import { CurrencyField, typedAmount } from '#renderer/ui/form/currency-field.tsx';
import { Form, SubmitButton } from '#renderer/ui/form/form.tsx';
import { TextAreaField, TextField } from '#renderer/ui/form/text-field.tsx';
import { formatMoney } from '#renderer/ui/format.ts';
import { Grid, Row } from '#renderer/ui/layout.tsx';
import { Modal } from '#renderer/ui/modal.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import type { ActionDialogProps } from './action-dialogs.tsx';
import { staysInPackage, useAmendForm, valueOf } from './use-amend-form.ts';

type Subject = Pick<ActionDialogProps, 'reservation'>;

/** A longer visit may run into the next one, or past closing time. */
function LengthNotice({ reservation, duration = 0 }: Subject & { duration?: number }): ReactNode {
  const isLonger = duration > reservation.materializedService.duration;
  const [fit] = useFits(
    isLonger ? { ...placingOf(reservation, Date.parse(reservation.from)), duration } : undefined,
  ).fits;
  if (!fit || fit.fit === 'free') return null;
  if (isTaken(fit)) return <Notice tone="danger">{t`Con questa durata si sovrappone a un altro appuntamento.`}</Notice>;
  return !fit.isPast && <Notice tone="warning" title={fitLabel(fit)}>{t`Puoi salvarlo lo stesso.`}</Notice>;
}

/** What a new price leaves to take or to give back, of a visit that has had money. */
function PriceNotice({ reservation: { _id: id, total }, price = total }: Subject & { price?: number }): ReactNode {
  const { data: bill } = useApi('GET /bills/:id', { params: { id } });
  if (!bill || bill.paid === 0 || price === total || bill.payments.some(({ method }) => method === 'shop')) return null;
  const [paid, gap] = [formatMoney(bill.paid), formatMoney(Math.abs(price - bill.paid))];
  if (price < bill.paid)
    return <Notice tone="warning">{t`Ha già pagato ${paid}: ${gap} risulteranno da restituire.`}</Notice>;
  return (
    price > bill.paid && bill.waived === 0 && <Notice>{t`Ha già pagato ${paid}: resteranno da pagare ${gap}.`}</Notice>
  );
}

export function AmendDialog({ reservation, onClose }: ActionDialogProps): ReactNode {
  const { professionalId, mode, materializedService: sold } = reservation;
  const { data: all = [] } = useApi('GET /services', { query: { professionalId } });
  const services = all.filter(({ modes }) => modes.includes(mode));
  const form = useAmendForm(reservation, services, onClose);
  const { clientId, clientName, clientPhone, serviceId, duration, price } = form.values;
  const [isPicking, setPicking] = useState(false);
  const isSession = staysInPackage(reservation, form.values);
  const serviceWith = (id: string): Service | undefined => services.find(({ _id }) => _id === id);

  function pickService(id: string): void {
    const service = id === reservation.serviceId && !reservation.package ? undefined : serviceWith(id);
    const cents = service ? priceAt(service, mode) : reservation.total;
    form.set({ serviceId: id, duration: formatDuration((service ?? sold).duration), price: typedAmount(cents) });
  }

  function changeClient(): void {
    const service = serviceWith(serviceId);
    const own = !price && service && { price: typedAmount(priceAt(service, mode)) };
    form.set({ clientId: '', clientName: '', ...(mode === 'home' && { place: null }), ...own });
    setPicking(true);
  }

  return (
    <Modal title={t`Modifica l’appuntamento`} onClose={onClose}>
      <Form form={form}>
        {isPicking || !clientId ? (
          <ClientField {...form.field('clientName')} choice={form.values} onChange={form.set} />
        ) : (
          <Row spread>
            <strong className="written">{clientName}</strong>
            <Button onClick={changeClient}>{t`Cambia cliente`}</Button>
          </Row>
        )}
        {!clientId && (clientName.trim() || clientPhone) && (
          <TextField {...form.field('clientPhone')} label={t`Telefono (facoltativo)`} type="tel" autoComplete="off" />
        )}
        <SelectField
          {...form.field('serviceId')}
          onChange={pickService}
          label={t`Servizio`}
          options={[
            { value: reservation.serviceId, label: sold.name },
            ...services
              .filter(({ _id }) => _id !== reservation.serviceId)
              .map(({ _id, name }) => ({ value: _id, label: name })),
          ]}
        />
        <Grid columns="small">
          <TextField {...form.field('duration')} label={t`Durata`} autoComplete="off" />
          {!isSession && <CurrencyField {...form.field('price')} label={t`Prezzo`} />}
        </Grid>
        {mode === 'home' && (
          <VisitAddressField {...form.field('place')} onType={(typedAddress) => form.set({ typedAddress })} />
        )}
        <TextAreaField {...form.field('additionalInfo')} label={t`Note`} rows={3} />
        <MissingNotes />
        <LengthNotice reservation={reservation} duration={valueOf(readDuration(duration))} />
        <PriceNotice reservation={reservation} price={valueOf(readPrice(price))} />
        {reservation.package && !isSession && (
          <Notice tone="warning">{t`Con un altro cliente o servizio esce dal pacchetto, e si paga a parte.`}</Notice>
        )}
        {(clientId !== reservation.clientId || serviceId !== reservation.serviceId) && (
          <AnnulmentWarning saleId={reservation._id} />
        )}
        <Row>
          <SubmitButton>{t`Salva`}</SubmitButton>
          <Button onClick={onClose}>{t`Non ora`}</Button>
        </Row>
      </Form>
    </Modal>
  );
}
