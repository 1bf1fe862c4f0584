import { QrCode24Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useEffect, useState } from 'react';
import type { PairedPhone } from '#contract/endpoints/phones.ts';
import { pageUrl } from '#domain/links.ts';
import * as pages from '#domain/pages.ts';
import { formatPairingCode, PAIRING_CODE_MINUTES } from '#domain/pairing.ts';
import { api } from '#renderer/api/api.ts';
import { useConfig } from '#renderer/api/config.ts';
import { ActionButton } from '#renderer/ui/buttons.tsx';
import { Card, Stack } from '#renderer/ui/layout.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { QrCode } from '#renderer/ui/qr-code.tsx';
import styles from './phones.module.css';

export function PairingCard({ phones }: { phones: PairedPhone[] }): ReactNode {
  const { publicUrl } = useConfig();
  const [expiredCode, setExpiredCode] = useState<string>();
  const making = useMutation({
    mutationFn: async () => ({ ...(await api.call('POST /pairing-codes')), before: phones.map(({ _id }) => _id) }),
  });
  const pairing = making.data;
  useEffect(() => {
    if (!pairing) return undefined;
    const timer = setTimeout(() => setExpiredCode(pairing.code), pairing.expiresInSeconds * 1000);
    return () => clearTimeout(timer);
  }, [pairing]);

  const [used, setUsed] = useState<{ code: string; by: string }>();
  const newcomer = pairing && phones.find(({ _id }) => !pairing.before.includes(_id));
  if (newcomer && used?.code !== pairing.code) setUsed({ code: pairing.code, by: newcomer._id });
  const isOpen = pairing && pairing.code !== used?.code && pairing.code !== expiredCode;
  const address = pageUrl(publicUrl.replace(/^https:\/\//, ''), pages.scanner);
  const name = newcomer?.name ?? '';

  return (
    <Card as="section" className={styles.pairing}>
      <Stack>
        <h2>{t`Associa un telefono`}</h2>
        <ol className={styles.steps}>
          <li>{t`Crea un codice. Vale ${PAIRING_CODE_MINUTES} minuti, per un solo telefono.`}</li>
          <li>{t`Inquadra il QR con la fotocamera del telefono, oppure apri ${address} e scrivi il codice.`}</li>
          <li>{t`Da quel momento ogni scansione del telefono compare subito su questo schermo.`}</li>
        </ol>
        {!publicUrl.startsWith('https:') && (
          <Notice tone="warning">{t`Questo server non ha un indirizzo https. Un telefono apre la fotocamera solo sui siti https.`}</Notice>
        )}
      </Stack>
      <div className={styles.invitation}>
        <output className={styles.shown}>
          {isOpen ? (
            <>
              <QrCode text={pairing.url} label={t`QR per associare il telefono`} />
              <strong className={styles.code}>{formatPairingCode(pairing.code)}</strong>
            </>
          ) : (
            <QrCode24Regular className={styles.blank} />
          )}
          {newcomer && <Notice tone="success">{t`${name} è associato e pronto a scansionare`}</Notice>}
          {pairing && pairing.code === expiredCode && pairing.code !== used?.code && (
            <Notice tone="warning">{t`Il codice è scaduto. Creane uno nuovo.`}</Notice>
          )}
        </output>
        <ActionButton
          appearance={isOpen ? 'secondary' : 'primary'}
          busy={making.isPending}
          onClick={() => making.mutate()}
        >
          {pairing ? t`Crea un nuovo codice` : t`Crea un codice`}
        </ActionButton>
      </div>
    </Card>
  );
}
