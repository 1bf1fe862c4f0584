import { Button } from '@fluentui/react-components';
import { PhoneDismiss24Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useSetAtom } from 'jotai';
import { type ReactNode, useState } from 'react';
import type { ResultOf } from '#contract/client.ts';
import { failedWith } from '#renderer/api/failure.ts';
import { CodeReader } from '#renderer/entities/scanner/code-reader.tsx';
import { ScanRefusal } from '#renderer/entities/scanner/scan-answer.tsx';
import { Backdrop } from '#renderer/ui/backdrop.tsx';
import { ConfirmDialog } from '#renderer/ui/confirm-dialog.tsx';
import { formatWhen } from '#renderer/ui/format.ts';
import { Notice } from '#renderer/ui/notice.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { type Pairing, pairingAtom, phoneApi } from './paired-phone.ts';

function Validated({ firstName, from, alreadyValidated, isToCollect }: ResultOf<'POST /scanner/scans'>): ReactNode {
  return (
    <Notice
      tone={alreadyValidated ? 'warning' : 'success'}
      title={alreadyValidated ? t`Codice già usato` : t`Visita convalidata`}
    >
      <p>{`${firstName} · ${formatWhen(from)}`}</p>
      {isToCollect && <strong>{t`Non ha pagato online: paga in studio.`}</strong>}
    </Notice>
  );
}

export function PhoneScanner({ pairing }: { pairing: Pairing }): ReactNode {
  const setPairing = useSetAtom(pairingAtom);
  const [isLeaving, setIsLeaving] = useState(false);
  const api = phoneApi(pairing);
  const standing = useQuery({
    queryKey: ['GET /scanner', pairing.token],
    queryFn: ({ signal }) => api.call('GET /scanner', { signal }),
  });
  const scan = useMutation({
    mutationFn: (code: string) => api.call('POST /scanner/scans', { body: { code } }),
    meta: { shownInPlace: true },
  });
  const { professionalName } = standing.data ?? pairing;

  if ([standing.error, scan.error].some((error) => failedWith(error, 'phoneNotPaired'))) {
    return (
      <Backdrop title={t`Questo telefono non è più associato`} icon={<PhoneDismiss24Regular />}>
        <p className="muted">{t`Per scansionare ancora, crea un nuovo codice sul computer.`}</p>
        <Button appearance="primary" size="large" onClick={() => setPairing(null)}>{t`Associa di nuovo`}</Button>
      </Backdrop>
    );
  }

  return (
    <Page title={t`Scanner`} lead={t`Convalida le visite di ${professionalName}.`} width="narrow">
      <CodeReader
        paused={scan.isPending || isLeaving}
        onCode={(code) => scan.mutateAsync(code).then(Boolean, () => false)}
      >
        {scan.data && <Validated {...scan.data} />}
        {scan.error && <ScanRefusal error={scan.error} />}
        {failedWith(scan.error, 'offline') && (
          <Button size="large" onClick={() => scan.mutate(scan.variables ?? '')}>{t`Invia di nuovo`}</Button>
        )}
      </CodeReader>
      <Button appearance="subtle" onClick={() => setIsLeaving(true)}>{t`Scollega questo telefono`}</Button>
      {isLeaving && (
        <ConfirmDialog
          title={t`Scollegare questo telefono?`}
          confirmLabel={t`Scollega`}
          danger
          onConfirm={() =>
            api.call('DELETE /scanner').then(
              () => setPairing(null),
              (error: unknown) => (failedWith(error, 'phoneNotPaired') ? setPairing(null) : Promise.reject(error)),
            )
          }
          onClose={() => setIsLeaving(false)}
        >{t`Per scansionare ancora, crea un nuovo codice sul computer.`}</ConfirmDialog>
      )}
    </Page>
  );
}
