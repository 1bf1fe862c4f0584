import { Button } from '@fluentui/react-components';
import { ArrowDownload20Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { platform } from '#renderer/platform/index.ts';
import { Row, Stack } from '#renderer/ui/layout.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { QrCode } from '#renderer/ui/qr-code.tsx';
import { saveFile } from '#renderer/ui/save-file.ts';
import styles from './secrets.module.css';

/** The key for an authenticator app, to scan or to type. */
export function AppKey({ secret: { key, uri } }: { secret: { key: string; uri: string } }): ReactNode {
  return (
    <>
      <p>{t`Inquadra il QR con un’app di autenticazione, come Google Authenticator o Microsoft Authenticator.`}</p>
      <div className={styles.centred}>
        <QrCode text={uri} label={t`QR per l’app di autenticazione`} />
      </div>
      <Stack gap={1}>
        <small className="muted">{t`Oppure scrivi nell’app questa chiave:`}</small>
        <code className={styles.secret} translate="no">
          {key.replaceAll(/(.{4})(?=.)/g, '$1 ')}
        </code>
        {!platform.desktop && <a href={uri}>{t`L’app è su questo telefono? Aprila`}</a>}
      </Stack>
    </>
  );
}

export function RecoveryCodes({ codes, onDone }: { codes: string[]; onDone: () => void }): ReactNode {
  const download = (): void =>
    saveFile(t`premura-codici-di-recupero.txt`, new Blob([`${codes.join('\n')}\n`], { type: 'text/plain' }));
  return (
    <>
      <div role="alert">
        <Notice tone="warning" title={t`Conserva questi codici di recupero`}>
          {t`Ti fanno entrare se perdi il telefono, una volta ciascuno. Non potremo mostrarteli di nuovo.`}
        </Notice>
      </div>
      <ul className={`${styles.codes} ${styles.secret}`} translate="no" aria-label={t`Codici di recupero`}>
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
      <Row>
        <Button icon={<ArrowDownload20Regular />} onClick={download}>{t`Scarica i codici`}</Button>
        <Button appearance="primary" onClick={onDone}>{t`Li ho salvati`}</Button>
      </Row>
    </>
  );
}
