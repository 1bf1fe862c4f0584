import { Button } from '@fluentui/react-components';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { TEXT_LIMIT } from '#domain/limits.ts';
import { readPrice } from '#domain/money.ts';
import { isProblem } from '#domain/problems.ts';
import { readText } from '#domain/readers.ts';
import { api } from '#renderer/api/api.ts';
import { CurrencyField, typedAmount } from '#renderer/ui/form/currency-field.tsx';
import { Form, SubmitButton } from '#renderer/ui/form/form.tsx';
import { TextAreaField } from '#renderer/ui/form/text-field.tsx';
import { useForm } from '#renderer/ui/form/use-form.ts';
import { Row } from '#renderer/ui/layout.tsx';
import { Modal } from '#renderer/ui/modal.tsx';
import type { ActionDialogProps } from './action-dialogs.tsx';

export function AmendDialog({ reservation, onClose }: ActionDialogProps): ReactNode {
  const form = useForm({
    keepAs: `amend-${reservation._id}`,
    record: { price: t`Prezzo`, additionalInfo: t`Note` },
    initial: { price: typedAmount(reservation.total), additionalInfo: reservation.additionalInfo ?? '' },
    check: ({ price, additionalInfo }) => ({
      price: readPrice(price),
      additionalInfo: readText(additionalInfo, TEXT_LIMIT.notes),
    }),
    async submit(typed) {
      const price = readPrice(typed.price);
      if (isProblem(price)) return;
      const body = { ...typed, price: price.value };
      await api.call('PUT /reservations/:id/direct', { params: { id: reservation._id }, body });
      onClose();
    },
  });
  return (
    <Modal title={t`Modifica prezzo e note`} onClose={onClose}>
      <Form form={form}>
        <CurrencyField {...form.field('price')} label={t`Prezzo`} />
        <TextAreaField {...form.field('additionalInfo')} label={t`Note`} rows={3} />
        <Row>
          <SubmitButton>{t`Salva`}</SubmitButton>
          <Button onClick={onClose}>{t`Non ora`}</Button>
        </Row>
      </Form>
    </Modal>
  );
}
