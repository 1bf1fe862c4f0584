import {
  Alert24Regular,
  ArrowDownload24Regular,
  ArrowSync24Regular,
  Camera24Regular,
  Clock24Regular,
  Database24Regular,
  Print24Regular,
  Server24Regular,
} from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { CameraState, Diagnosis, ServerSetup } from '#contract/desktop/support.ts';
import * as pages from '#domain/pages.ts';
import { ActionButton, ButtonLink } from '#renderer/ui/buttons.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { Loaded } from '#renderer/ui/states.tsx';
import { toast } from '#renderer/ui/toast.ts';
import { findCamera, tryCamera } from './camera.ts';
import { Check, Remedy } from './check.tsx';
import * as findings from './findings.ts';
import { ProxyForm } from './proxy-form.tsx';
import styles from './support.module.css';
import { host, readHostAgain, useHost } from './use-host.ts';

function UpdateCheck(): ReactNode {
  const state = useHost('updateState', 2000).data;
  if (!state) return null;
  const { action, ...finding } = findings.updateFinding(state);
  return (
    <Check icon={<ArrowSync24Regular />} name={t`Aggiornamenti`} {...finding}>
      {action && <Remedy run={() => host().call('advanceUpdate')}>{action}</Remedy>}
    </Check>
  );
}

interface ChecksProps {
  diagnosis: Diagnosis;
  setup: ServerSetup;
  camera: CameraState | undefined;
  onCameraTried: (camera: CameraState) => void;
}

function Checks({ diagnosis, setup, camera, onCameraTried }: ChecksProps): ReactNode {
  const { app, server, cache, notifications, printers } = diagnosis;
  const proxy = useHost('askingProxy', 2000).data;
  return (
    <>
      {proxy && (
        <Card heading={t`Accesso al proxy`}>
          <ProxyForm proxy={proxy} />
        </Card>
      )}
      <Card as="ul" gap={0} className={styles.checks}>
        <Check icon={<Server24Regular />} name={t`Server`} {...findings.serverFinding(diagnosis, setup)}>
          {setup.canChange && <ButtonLink to={pages.desktopSetup}>{t`Cambia indirizzo`}</ButtonLink>}
        </Check>
        <Check icon={<Clock24Regular />} name={t`Orologio`} {...findings.clockFinding(diagnosis)} />
        <Check icon={<Camera24Regular />} name={t`Fotocamera`} {...findings.cameraFinding(camera)}>
          <Remedy run={() => tryCamera().then(onCameraTried)}>{t`Prova la fotocamera`}</Remedy>
        </Check>
        <Check icon={<Alert24Regular />} name={t`Notifiche`} {...findings.notificationsFinding(diagnosis)}>
          {notifications && <Remedy run={() => host().call('testNotification')}>{t`Invia una prova`}</Remedy>}
        </Check>
        <Check icon={<Print24Regular />} name={t`Stampante`} {...findings.printerFinding(diagnosis)}>
          {Boolean(printers) && <Remedy run={() => host().call('print')}>{t`Stampa questa pagina`}</Remedy>}
        </Check>
        <Check icon={<Database24Regular />} name={t`Copia dell’agenda`} {...findings.cacheFinding(diagnosis)}>
          {/* With no server, rebuilding would throw away the only agenda there is. */}
          {cache && server?.version && <Remedy run={() => host().call('rebuildCache')}>{t`Ricostruisci`}</Remedy>}
        </Check>
        <UpdateCheck />
      </Card>
      <small className="muted">{`Premura ${app.version} · ${app.system}`}</small>
    </>
  );
}

export default function DiagnosticsPage(): ReactNode {
  const diagnosis = useHost('diagnose');
  const setup = useHost('serverSetup');
  const found = useQuery({ queryKey: ['desktop', 'camera'], queryFn: findCamera }).data;
  const [tried, setTried] = useState<CameraState>();
  const camera = tried ?? found;
  const exporting = useMutation({
    mutationFn: () => host().call('exportLog', camera ?? null),
    onSuccess: (isSaved) => isSaved && toast(t`Registro salvato. Puoi inviarlo all’assistenza.`),
  });
  function repeat(): void {
    setTried(undefined);
    void readHostAgain();
  }

  return (
    <Page
      title={t`Diagnostica`}
      lead={t`Se qualcosa non va, esporta il registro e invialo all’assistenza: non contiene dati tuoi né dei clienti.`}
      back={pages.login}
      actions={
        <>
          <ActionButton
            appearance="secondary"
            icon={<ArrowSync24Regular />}
            busy={diagnosis.isFetching}
            onClick={repeat}
          >{t`Ripeti i controlli`}</ActionButton>
          <ActionButton
            icon={<ArrowDownload24Regular />}
            busy={exporting.isPending}
            onClick={() => exporting.mutate()}
          >{t`Esporta il registro`}</ActionButton>
        </>
      }
    >
      <Loaded query={setup} rows={6}>
        {(server) => (
          <Loaded query={diagnosis} rows={6}>
            {(result) => <Checks diagnosis={result} setup={server} camera={camera} onCameraTried={setTried} />}
          </Loaded>
        )}
      </Loaded>
    </Page>
  );
}
