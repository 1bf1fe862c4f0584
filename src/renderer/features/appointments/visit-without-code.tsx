import { Button } from '@fluentui/react-components';
import { t } from '@lingui/core/macro';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { Reservation } from '#contract/models/reservation.ts';
import { can } from '#domain/life-cycle.ts';
import { TEXT_LIMIT } from '#domain/limits.ts';
import * as pages from '#domain/pages.ts';
import { readText, required } from '#domain/readers.ts';
import { api } from '#renderer/api/api.ts';
import { ActionButton, ButtonLink } from '#renderer/ui/buttons.tsx';
import { Form, SubmitButton } from '#renderer/ui/form/form.tsx';
import { TextAreaField } from '#renderer/ui/form/text-field.tsx';
import { useForm } from '#renderer/ui/form/use-form.ts';
import { formatDate, formatMoney } from '#renderer/ui/format.ts';
import { Card, Row } from '#renderer/ui/layout.tsx';
import { Modal } from '#renderer/ui/modal.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { withQuery } from '#renderer/ui/paths.ts';
import { toast } from '#renderer/ui/toast.ts';

export function ConfirmVisit({ reservation: { _id: id, professional } }: { reservation: Reservation }): ReactNode {
  const confirm = useMutation({
    mutationFn: () => api.call('POST /reservations/:id/confirmation', { params: { id } }),
    onSuccess: () => toast(t`Grazie: la visita è confermata`),
  });
  const name = professional.firstName;
  return (
    <Card as="section" heading={t`La visita si è svolta?`} gap={3}>
      <p className="muted">{t`${name} non ha potuto leggere il tuo QR code e ti chiede di confermarla. Non paghi nulla in più.`}</p>
      <Row>
        <ActionButton busy={confirm.isPending} onClick={() => confirm.mutate()}>{t`Sì, confermo`}</ActionButton>
        <ButtonLink to={withQuery(pages.assistance, { reservation: id })}>{t`No, scrivo all’assistenza`}</ButtonLink>
      </Row>
    </Card>
  );
}

function ContestDialog({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const form = useForm({
    keepAs: `contest-${id}`,
    initial: { text: '' },
    check: ({ text }) => ({ text: required(readText(text, TEXT_LIMIT.notes)) }),
    submit: (body) => api.call('POST /reservations/:id/noShowContest', { params: { id }, body }).then(onClose),
  });
  return (
    <Modal title={t`Contesta l’assenza`} onClose={onClose}>
      <Form form={form}>
        <TextAreaField
          {...form.field('text')}
          label={t`Che cosa è successo?`}
          hint={t`Lo legge la nostra assistenza, non il professionista.`}
        />
        <SubmitButton>{t`Invia la contestazione`}</SubmitButton>
      </Form>
    </Modal>
  );
}

export function NoShow({ reservation, now }: { reservation: Reservation; now: number }): ReactNode {
  const [contesting, setContesting] = useState(false);
  const amount = formatMoney(reservation.total);
  const date = reservation.contestedAt && formatDate(reservation.contestedAt);
  return (
    <>
      <Notice
        tone="warning"
        title={t`Il professionista ha segnalato la tua assenza`}
        action={
          can('contestNoShow', reservation, now) && <Button onClick={() => setContesting(true)}>{t`Contesta`}</Button>
        }
      >{t`Quanto hai pagato (${amount}) non viene rimborsato.`}</Notice>
      {date && (
        <Notice
          title={t`Contestazione inviata il ${date}`}
        >{t`La nostra assistenza la esamina e ti risponde per email.`}</Notice>
      )}
      {contesting && <ContestDialog id={reservation._id} onClose={() => setContesting(false)} />}
    </>
  );
}
