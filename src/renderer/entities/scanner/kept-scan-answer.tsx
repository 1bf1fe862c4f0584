import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { fullName } from '#domain/wording.ts';
import { formatWhen } from '#renderer/ui/format.ts';
import { Notice } from '#renderer/ui/notice.tsx';
import type { KeptScan } from './send-code.ts';

export function KeptScanAnswer({ scan }: { scan: KeptScan }): ReactNode {
  if (scan.verdict === 'unchecked') {
    return (
      <Notice title={t`Codice salvato, da verificare`}>
        {t`Senza connessione non possiamo controllarlo. Lo inviamo appena torna la rete e ti avvisiamo se non è valido.`}
      </Notice>
    );
  }
  const isGood = scan.verdict === 'verified';
  return (
    <Notice tone={isGood ? 'success' : 'warning'} title={isGood ? t`Codice valido` : t`Codice già usato`}>
      <p>{`${fullName(scan.visit.buyer)} · ${formatWhen(scan.visit.from)}`}</p>
      {isGood && <p>{t`La visita sarà convalidata appena torna la rete. Non devi fare altro.`}</p>}
    </Notice>
  );
}
