import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import type { Client } from '#contract/models/client.ts';
import { FiscalCodeField, ObjectionField } from '#renderer/entities/billing-details/billing-fields.tsx';
import { useIsInvoicing } from '#renderer/entities/invoice/use-profile.ts';
import { MissingNotes } from '#renderer/entities/sync/copy-limits.tsx';
import { Form, SubmitButton } from '#renderer/ui/form/form.tsx';
import { TextField } from '#renderer/ui/form/text-field.tsx';
import { Stack } from '#renderer/ui/layout.tsx';
import { Modal } from '#renderer/ui/modal.tsx';
import styles from './client-page.module.css';
import { ADDRESS_PARTS, useClientForm } from './use-client-form.ts';

interface ClientDialogProps {
  /** Without it, a new one. */
  client?: Client;
  onSaved: (client: Client) => void;
  onClose: () => void;
}

const FOLDED = ['birthDate', 'fiscalCode', 'objectsToTs', ...ADDRESS_PARTS] as const;

export function ClientDialog({ client, onSaved, onClose }: ClientDialogProps): ReactNode {
  const form = useClientForm(client, onSaved);
  const [isUnfolded, setUnfolded] = useState(FOLDED.some((name) => form.values[name]));
  const invoicesHere = useIsInvoicing();
  const hasFoldedError = FOLDED.some((name) => form.field(name).error);
  // No autofill: the browser would offer the professional's own details.
  const field = (name: Exclude<keyof typeof form.values, 'objectsToTs'>) => ({
    ...form.field(name),
    autoComplete: 'off',
  });
  const fixed = client?.hasAccount && { disabled: true, hint: t`Viene dal suo account Premura.` };
  return (
    <Modal title={client ? t`Modifica cliente` : t`Nuovo cliente`} onClose={onClose}>
      <Form form={form}>
        <TextField {...field('name')} {...fixed} label={t`Nome e cognome`} />
        <TextField
          {...field('phoneNumber')}
          hint={client?.hasAccount ? t`Un numero che scrivi tu resta nella scheda.` : undefined}
          label={t`Telefono (facoltativo)`}
          type="tel"
        />
        <TextField {...field('email')} label={t`Email (facoltativa)`} type="email" />
        <details
          className={styles.more}
          open={isUnfolded || hasFoldedError}
          onToggle={({ currentTarget }) => setUnfolded(currentTarget.open)}
        >
          <summary onClick={(event) => hasFoldedError && event.preventDefault()}>
            {invoicesHere ? t`Nascita, codice fiscale e indirizzo` : t`Nascita, indirizzo e altri dati`}
          </summary>
          <Stack>
            <TextField {...field('birthDate')} label={t`Data di nascita`} placeholder={t`gg/mm/aaaa`} />
            <FiscalCodeField {...form.field('fiscalCode')} holder={form.values.name} />
            {client && <MissingNotes />}
            <TextField
              {...field('street')}
              label={t`Via e numero`}
              hint={t`Lo proponiamo per le visite a domicilio.`}
            />
            <TextField {...field('city')} label={t`Città`} />
            <div className={styles.town}>
              <TextField {...field('postalCode')} label={t`CAP`} inputMode="numeric" />
              <TextField {...field('province')} label={t`Provincia`} />
            </div>
            {(invoicesHere || client?.objectsToTs) && (
              <ObjectionField {...form.field('objectsToTs')} asks="professional" />
            )}
          </Stack>
        </details>
        <SubmitButton>{t`Salva`}</SubmitButton>
      </Form>
    </Modal>
  );
}
