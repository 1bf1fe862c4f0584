import { t } from '@lingui/core/macro';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ApiFailure } from '#contract/client.ts';
import type { TextEncoding } from '#domain/clients.ts';
import * as pages from '#domain/pages.ts';
import { api } from '#renderer/api/api.ts';
import { failedWith, failureMessage } from '#renderer/api/failure.ts';
import { Chip } from '#renderer/ui/buttons.tsx';
import { sizeProblem } from '#renderer/ui/file-size.ts';
import { Card, Row } from '#renderer/ui/layout.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { Loading } from '#renderer/ui/states.tsx';
import { FileDrop, ImportHelp } from './file-drop.tsx';
import { ImportPreview } from './import-preview.tsx';

interface Source {
  file: File;
  encoding?: TextEncoding;
}

function EncodingChoice({
  value,
  onChange,
}: {
  value?: TextEncoding;
  onChange: (value: TextEncoding) => void;
}): ReactNode {
  const choices: [TextEncoding, string][] = [
    ['windows-1252', t`Excel per Windows`],
    ['macintosh', t`Excel per Mac`],
    ['utf-16le', t`Testo Unicode`],
  ];
  return (
    <Card as="section" heading={t`Come è stato salvato il file?`} gap={3}>
      <p className="muted">{t`Ci serve per leggere bene le lettere accentate. Controllale nell’anteprima: se sono sbagliate, prova un’altra scelta.`}</p>
      <Row gap={2}>
        {choices.map(([encoding, label]) => (
          <Chip key={encoding} pressed={value === encoding} onClick={() => onChange(encoding)}>
            {label}
          </Chip>
        ))}
      </Row>
    </Card>
  );
}

function reasonOf(error: Error): string {
  if (error instanceof RangeError) return error.message;
  return (error instanceof ApiFailure && error.fields.file) || failureMessage(error);
}

export default function ImportPage(): ReactNode {
  const preview = useMutation({
    meta: { shownInPlace: true },
    mutationFn({ file, encoding }: Source) {
      const problem = sizeProblem(file);
      if (problem) throw new RangeError(problem);
      return api.call('POST /clients/import', { file, body: { preview: true, encoding } });
    },
  });
  const { variables: source, error, data } = preview;
  const needsEncoding = failedWith(error, 'wrongEncoding') && !source?.encoding;

  return (
    <Page
      title={t`Importa i tuoi clienti`}
      lead={t`Da un foglio Excel, da un CSV o da Contatti Google. Prima di salvare vedi un’anteprima.`}
      back={pages.clients}
    >
      <FileDrop file={source?.file} onChoose={(file) => preview.mutate({ file })} />
      {!source && <ImportHelp />}
      {source && (needsEncoding || source.encoding) && (
        <EncodingChoice value={source.encoding} onChange={(encoding) => preview.mutate({ ...source, encoding })} />
      )}
      {preview.isPending && <Loading />}
      {error && !needsEncoding && <Notice tone="danger">{reasonOf(error)}</Notice>}
      {source && data && (
        <ImportPreview
          key={preview.submittedAt}
          preview={data}
          save={() => api.call('POST /clients/import', { file: source.file, body: { encoding: source.encoding } })}
        />
      )}
    </Page>
  );
}
