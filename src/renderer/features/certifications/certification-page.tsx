import { Field, ProgressBar } from '@fluentui/react-components';
import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import { useNavigate, useParams } from 'react-router-dom';
import type { Certification } from '#contract/models/professional.ts';
import { TEXT_LIMIT } from '#domain/limits.ts';
import * as pages from '#domain/pages.ts';
import { readName, readText, required } from '#domain/readers.ts';
import { api } from '#renderer/api/api.ts';
import { useApi } from '#renderer/api/queries.ts';
import { upload } from '#renderer/api/upload.ts';
import { type MeProps, WithMe } from '#renderer/entities/workspace/with-me.tsx';
import { sizeProblem } from '#renderer/ui/file-size.ts';
import { seenIn } from '#renderer/ui/form/edits.ts';
import { Form, SubmitButton } from '#renderer/ui/form/form.tsx';
import { TextAreaField, TextField } from '#renderer/ui/form/text-field.tsx';
import { useForm } from '#renderer/ui/form/use-form.ts';
import { Card } from '#renderer/ui/layout.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { Empty, Loaded } from '#renderer/ui/states.tsx';
import { toast } from '#renderer/ui/toast.ts';
import { DocumentField } from './document-field.tsx';
import { fileNameOf } from './download-button.tsx';

const checkSize = (file: File): string | false => (file.size === 0 ? t`Il file è vuoto` : sizeProblem(file));

function Progress({ sent }: { sent: number }): ReactNode {
  const percent = Math.round(sent * 100);
  return (
    <Field label={sent < 1 ? t`Invio del file: ${percent}%` : t`Controllo del file…`}>
      <ProgressBar thickness="large" value={sent % 1 || undefined} />
    </Field>
  );
}

function CertificationForm({ certification }: { certification?: Certification }): ReactNode {
  const navigate = useNavigate();
  const [sent, setSent] = useState(0);
  const form = useForm<{ name: string; description: string; file: File | null }>({
    keepAs: `certification-${certification?._id ?? 'new'}`,
    initial: { name: certification?.name ?? '', description: certification?.description ?? '', file: null },
    record: certification && {
      name: t`Nome della certificazione`,
      description: { label: t`Descrizione`, joins: true },
      file: t`Documento`,
    },
    check: ({ name, description, file }) => ({
      name: readName(name),
      description: required(readText(description, TEXT_LIMIT.description)),
      file: file ? checkSize(file) : !certification && { problem: 'required' },
    }),
    async submit({ file, ...typed }, edits) {
      const { file: _file, ...edited } = edits;
      const body = certification ? { ...edited, expected: seenIn(certification, edited) } : typed;
      const params = { id: certification?._id ?? '' };
      const route = certification ? 'PUT /certifications/:id' : 'POST /certifications';
      setSent(0);
      await (file
        ? upload(route, { params, body, file, onProgress: setSent })
        : api.call('PUT /certifications/:id', { params, body }));
      toast(certification ? t`Certificazione aggiornata` : t`Certificazione aggiunta`);
      void navigate(pages.certifications, { replace: true });
    },
  });

  return (
    <Card>
      <Form form={form}>
        <TextField {...form.field('name')} label={t`Nome della certificazione`} autoComplete="off" />
        <TextAreaField
          {...form.field('description')}
          label={t`Descrizione`}
          hint={t`Chi l’ha rilasciata, e quando.`}
          rows={3}
        />
        <DocumentField {...form.field('file')} current={certification && fileNameOf(certification)} />
        {form.submitting && form.values.file && <Progress sent={sent} />}
        <SubmitButton>{t`Salva`}</SubmitButton>
      </Form>
    </Card>
  );
}

function Existing({ me }: MeProps): ReactNode {
  const { id } = useParams();
  return (
    <Loaded query={useApi('GET /certifications', { query: { professionalId: me._id } })}>
      {(own) => {
        const certification = own.find(({ _id }) => _id === id);
        return certification ? (
          <CertificationForm key={id} certification={certification} />
        ) : (
          <Empty title={t`Questa certificazione non c’è più`} />
        );
      }}
    </Loaded>
  );
}

export default function CertificationPage(): ReactNode {
  const { id } = useParams();
  return (
    <Page
      title={id ? t`Modifica la certificazione` : t`Nuova certificazione`}
      back={pages.certifications}
      width="narrow"
    >
      {id ? <WithMe Content={Existing} /> : <CertificationForm />}
    </Page>
  );
}
