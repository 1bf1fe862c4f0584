import { Button } from '@fluentui/react-components';
import { plural, t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import type { ProfessionalData } from '#contract/models/account.ts';
import type { Service } from '#contract/models/professional.ts';
import * as pages from '#domain/pages.ts';
import { placesOf } from '#domain/service.ts';
import { useApi } from '#renderer/api/queries.ts';
import { DayField, instantAt, TimeField, When } from '#renderer/entities/agenda/when-fields.tsx';
import { ModeSwitch } from '#renderer/entities/professional/modes.tsx';
import { useMe } from '#renderer/entities/workspace/use-me.ts';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { Form, SubmitButton } from '#renderer/ui/form/form.tsx';
import { TextAreaField, TextField } from '#renderer/ui/form/text-field.tsx';
import { Row, Stack } from '#renderer/ui/layout.tsx';
import { Modal } from '#renderer/ui/modal.tsx';
import { Empty, Loaded } from '#renderer/ui/states.tsx';
import { AsLastTime } from './as-last-time.tsx';
import { ClientField } from './client-field.tsx';
import styles from './direct-booking.module.css';
import { FitNotice, warns } from './fits.tsx';
import { RepeatFields } from './repeat-fields.tsx';
import { isLeftOut, ONCE } from './repetition.ts';
import { SeriesNotice, SeriesSpan } from './series-notice.tsx';
import { ServiceField } from './service-field.tsx';
import { type BookingStart, useBookingForm } from './use-booking-form.ts';
import { VisitAddressField } from './visit-address-field.tsx';

interface DialogProps extends BookingStart {
  onClose: () => void;
  /** Offers to close the time in the form instead of booking it. */
  onBlock: (from: number) => void;
}

function BookingForm({
  me,
  services,
  ...start
}: DialogProps & { me: ProfessionalData; services: Service[] }): ReactNode {
  const { form, fits, packages, isInDoubt } = useBookingForm(me, services, start);
  const { clientId, clientName, clientPhone, day, time, mode, weeks, serviceId } = form.values;
  const from = instantAt(day, time);
  const service = services.find(({ _id }) => _id === serviceId);
  // Undefined until the dates have been checked.
  const free = fits.length > 0 ? fits.filter((fit) => !isLeftOut(fit, form.values)).length : undefined;
  const isSingle = weeks === ONCE || fits.length === 1;
  const [isUnfolded, setUnfolded] = useState(start.packageId !== undefined);
  if (!isUnfolded && (form.field('additionalInfo').error ?? form.field('sessions').error)) setUnfolded(true);
  const once = warns(fits) ? t`Prenota comunque` : t`Prenota`;

  if (isInDoubt) {
    return (
      <Form form={form}>
        <p>{t`L’appuntamento di ${clientName} (${day}, ${time}) potrebbe essere già in agenda. Riprova: non verrà inserito due volte.`}</p>
        <Row>
          <SubmitButton>{t`Riprova`}</SubmitButton>
        </Row>
      </Form>
    );
  }

  return (
    <Form form={form}>
      <ClientField
        {...form.field('clientName')}
        choice={form.values}
        onChange={(choice) => form.set({ ...choice, drawsOnPackages: true })}
      />
      {!clientId && (clientName.trim() || clientPhone) && (
        <TextField {...form.field('clientPhone')} label={t`Telefono (facoltativo)`} type="tel" autoComplete="off" />
      )}
      {clientId && clientId !== start.like?.clientId && <AsLastTime form={form} me={me} services={services} />}
      <ServiceField form={form} services={services} packages={packages} count={free ?? 1} />
      <When>
        <DayField {...form.field('day')} label={t`Giorno`} />
        <TimeField {...form.field('time')} label={t`Ora`} day={day} />
      </When>
      <div aria-live="polite" className={styles.news}>
        {isSingle && <FitNotice fit={fits[0]} />}
        {start.packageId && <SeriesSpan form={form} fits={fits} />}
      </div>
      {service && placesOf(me, service).length > 1 && (
        <ModeSwitch mode={mode} onChange={(next) => next !== mode && form.set({ mode: next, typedAddress: null })} />
      )}
      {mode === 'home' && (
        <VisitAddressField
          {...form.field('place')}
          value={form.values.place}
          onType={(typedAddress) => form.set({ typedAddress })}
        />
      )}
      <details
        className={styles.more}
        open={isUnfolded}
        onToggle={({ currentTarget }) => setUnfolded(currentTarget.open)}
      >
        <summary>{t`Ripetizione e note`}</summary>
        <Stack>
          <TextAreaField {...form.field('additionalInfo')} label={t`Note`} rows={2} />
          <RepeatFields form={form} from={from} />
        </Stack>
      </details>
      <div aria-live="polite" className={styles.news}>
        {fits.length > 1 && <SeriesNotice form={form} fits={fits} />}
      </div>
      <Row spread>
        <SubmitButton disabled={free === 0}>
          {isSingle || free === undefined ? once : plural(free, { one: 'Prenota # data', other: 'Prenota # date' })}
        </SubmitButton>
        <Button
          appearance="subtle"
          disabled={!from}
          onClick={() => from && start.onBlock(from)}
        >{t`Blocca questo orario`}</Button>
      </Row>
    </Form>
  );
}

function WithServices(props: DialogProps & { me: ProfessionalData }): ReactNode {
  const query = useApi('GET /services', { query: { professionalId: props.me._id } });
  const addService = <ButtonLink to={pages.services} appearance="primary">{t`Vai ai servizi`}</ButtonLink>;
  return (
    <Loaded query={query}>
      {(services) =>
        services.length > 0 ? (
          <BookingForm {...props} services={services} />
        ) : (
          <Empty title={t`Prima serve un servizio`} action={addService}>
            {t`Durata e prezzo di un appuntamento vengono dal servizio.`}
          </Empty>
        )
      }
    </Loaded>
  );
}

/** A booking taken on the phone or at the door: no commission, paid at the venue. */
export function DirectBookingDialog(props: DialogProps): ReactNode {
  return (
    <Modal title={t`Nuovo appuntamento`} onClose={props.onClose}>
      <Loaded query={useMe()}>{(me) => <WithServices {...props} me={me} />}</Loaded>
    </Modal>
  );
}
