import { Field, Textarea } from '@fluentui/react-components';
import { t } from '@lingui/core/macro';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { CaseFile } from '#contract/models/case.ts';
import { TEXT_LIMIT } from '#domain/limits.ts';
import { api } from '#renderer/api/api.ts';
import { Opened, Opens } from '#renderer/backoffice/parts/actions.tsx';
import { FormDialog, useDone } from '#renderer/backoffice/parts/dialogs.tsx';
import { Verbatim } from '#renderer/backoffice/parts/items.tsx';
import { DraftNotice } from '#renderer/ui/form/unsaved.tsx';
import { useForm } from '#renderer/ui/form/use-form.ts';
import { useKept } from '#renderer/ui/form/use-kept.ts';
import { formatMoney } from '#renderer/ui/format.ts';
import { Card, Stack } from '#renderer/ui/layout.tsx';
import { Loaded } from '#renderer/ui/states.tsx';
import { Settled } from './settled.tsx';

function Evidence({ id, statement, onSent }: { id: string; statement: string; onSent: () => void }): ReactNode {
  const done = useDone();
  const request = { params: { id }, body: { statement } };
  // Read anew each time that the dialog opens, and never under the admin's eyes.
  const evidence = useQuery({
    queryKey: ['evidence', request],
    queryFn: () => api.call('POST /backoffice/cases/:id/evidence', request),
    staleTime: 'static',
    gcTime: 0,
  });
  const form = useForm({
    initial: {},
    async submit() {
      await api.call('POST /backoffice/cases/:id/answer', request);
      onSent();
      done(t`Risposta inviata alla banca`);
    },
  });
  return (
    <FormDialog form={form} title={t`Questo è ciò che legge la banca`} confirmLabel={t`Invia alla banca`}>
      <p>{t`Si può inviare una volta sola, e poi non si cambia.`}</p>
      <Loaded query={evidence} rows={2}>
        {({ customerName, customerEmail, serviceDate, description, timeline }) =>
          Object.entries({
            [t`Cliente`]: `${customerName}, ${customerEmail}`,
            [t`Data della visita`]: serviceDate,
            [t`Descrizione`]: description,
            [t`Cronologia`]: timeline,
          }).map(([label, text]) => (
            <Stack key={label} gap={0}>
              <strong>{label}</strong>
              <Verbatim>{text}</Verbatim>
            </Stack>
          ))
        }
      </Loaded>
    </FormDialog>
  );
}

export function DisputeAnswer({ file }: { file: CaseFile }): ReactNode {
  const { value: statement = '', isRestored, update } = useKept<string>(`dispute-${file._id}`);
  const [wasSent, setSent] = useState(false);
  const discard = (): void => update(() => undefined);
  if (!file.canAnswerDispute)
    return <Settled file={file} unsent={statement} onDiscard={discard} takesFocus={wasSent} />;

  const amount = formatMoney(file.dispute?.amount ?? 0);
  function onSent(): void {
    discard();
    setSent(true);
  }
  return (
    <Card as="section" heading={t`Rispondi alla banca`}>
      <p>{t`Senza una risposta entro il termine, ${amount} tornano al cliente. Le prove sono la data e la cronologia: le parole delle parti non vengono inviate.`}</p>
      {isRestored && <DraftNotice onDiscard={discard} />}
      <Field label={t`Che cosa aggiungi`} hint={t`Facoltativo. Non scrivere niente sulla salute del cliente.`}>
        <Textarea
          rows={5}
          resize="vertical"
          maxLength={TEXT_LIMIT.description}
          value={statement}
          onChange={(_, { value }) => update(() => value || undefined)}
        />
      </Field>
      <Opens action="answer" appearance="primary">{t`Rileggi le prove e invia`}</Opens>
      <Opened action="answer">
        <Evidence id={file._id} statement={statement} onSent={onSent} />
      </Opened>
    </Card>
  );
}
