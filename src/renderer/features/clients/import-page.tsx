import { Button } from '@fluentui/react-components';
import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import { ApiFailure } from '#contract/client.ts';
import type { TextEncoding } from '#domain/clients.ts';
import * as pages from '#domain/pages.ts';
import { useConfig } from '#renderer/api/config.ts';
import { failedWith, failureMessage } from '#renderer/api/failure.ts';
import { Chip } from '#renderer/ui/buttons.tsx';
import { Card, Row } from '#renderer/ui/layout.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { Loading } from '#renderer/ui/states.tsx';
import { FileDrop, ImportHelp } from './file-drop.tsx';
import { exampleList } from './import-example.ts';
import { ImportPreview } from './import-preview.tsx';
import { useImport } from './use-import.ts';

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

function FileImport({ file }: { file: File }): ReactNode {
  const work = useImport(file);
  const { error, answer, choices, saving } = work;
  const needsEncoding = failedWith(error, 'wrongEncoding') && !choices.encoding;
  const mayPass = error instanceof ApiFailure && (error.status === 0 || error.status === 429 || error.status >= 500);

  return (
    <>
      {(needsEncoding || choices.encoding) && saving.isIdle && (
        <EncodingChoice value={choices.encoding} onChange={(encoding) => work.choose({ encoding })} />
      )}
      {error && !needsEncoding && (
        <Notice tone="danger" action={mayPass && <Button onClick={work.retry}>{t`Riprova`}</Button>}>
          {reasonOf(error)}
        </Notice>
      )}
      {answer ? <ImportPreview work={work} answer={answer} /> : !error && <Loading />}
    </>
  );
}

export default function ImportPage(): ReactNode {
  const { sandbox } = useConfig();
  const [chosen, setChosen] = useState<{ file: File; turn: number }>();
  const choose = (file: File): void => setChosen({ file, turn: (chosen?.turn ?? 0) + 1 });

  return (
    <Page
      title={t`Importa i tuoi clienti`}
      lead={t`Da un foglio Excel, da un CSV o dai contatti del telefono. Prima di salvare vedi un’anteprima.`}
      back={pages.clients}
    >
      <FileDrop file={chosen?.file} onChoose={choose} />
      {chosen ? <FileImport key={chosen.turn} file={chosen.file} /> : <ImportHelp />}
      {!chosen && sandbox && (
        <Row>
          <Button onClick={() => choose(exampleList())}>{t`Prova con un file di esempio`}</Button>
        </Row>
      )}
    </Page>
  );
}
