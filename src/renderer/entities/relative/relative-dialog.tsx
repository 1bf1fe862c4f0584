import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Relative } from '#contract/models/people.ts';
import { readName } from '#domain/readers.ts';
import { api } from '#renderer/api/api.ts';
import { refreshed } from '#renderer/api/refresh.ts';
import { Form, SubmitButton } from '#renderer/ui/form/form.tsx';
import { TextField } from '#renderer/ui/form/text-field.tsx';
import { useForm } from '#renderer/ui/form/use-form.ts';
import { Grid } from '#renderer/ui/layout.tsx';
import { Modal } from '#renderer/ui/modal.tsx';

interface Props {
  /** Without one, it adds a new relative. */
  relative?: Relative;
  onSaved?: (saved: Relative) => void;
  onClose: () => void;
}

export default function RelativeDialog({ relative, onSaved, onClose }: Props): ReactNode {
  const form = useForm({
    initial: { firstName: relative?.firstName ?? '', lastName: relative?.lastName ?? '' },
    check: ({ firstName, lastName }) => ({ firstName: readName(firstName), lastName: readName(lastName) }),
    async submit(body) {
      const saved = await (relative
        ? api.call('PUT /relatives/:id', { params: { id: relative._id }, body })
        : api.call('POST /relatives', { body }));
      await refreshed();
      onSaved?.(saved);
      onClose();
    },
  });
  return (
    <Modal title={relative ? t`Correggi il nome` : t`Per chi prenoti?`} onClose={onClose}>
      <Form form={form}>
        <p className="muted">
          {relative
            ? t`Cambia anche sui suoi appuntamenti. Se è un’altra persona, aggiungila a parte: ognuno ha la sua storia.`
            : t`Un figlio, un genitore, chi vuoi. Il professionista vede il suo nome; paghi tu e ricevi tu le comunicazioni.`}
        </p>
        <Grid columns="small">
          <TextField {...form.field('firstName')} label={t`Nome`} autoComplete="off" />
          <TextField {...form.field('lastName')} label={t`Cognome`} autoComplete="off" />
        </Grid>
        <SubmitButton>{relative ? t`Salva` : t`Aggiungi`}</SubmitButton>
      </Form>
    </Modal>
  );
}
