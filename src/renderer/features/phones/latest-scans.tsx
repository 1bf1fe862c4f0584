import { CheckmarkCircle24Regular, ErrorCircle24Regular, Warning24Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { PhoneScan } from '#contract/endpoints/phones.ts';
import * as pages from '#domain/pages.ts';
import { useApi } from '#renderer/api/queries.ts';
import { outcomeOf } from '#renderer/entities/phone/scan-news.ts';
import { formatWhen } from '#renderer/ui/format.ts';
import { Card } from '#renderer/ui/layout.tsx';
import { Loaded } from '#renderer/ui/states.tsx';
import styles from './phones.module.css';

function ScanRow({ scan }: { scan: PhoneScan }): ReactNode {
  const { tone, text } = outcomeOf(scan);
  const Icon = tone === 'success' ? CheckmarkCircle24Regular : scan.visit ? Warning24Regular : ErrorCircle24Regular;
  return (
    <li>
      <Icon className={styles.icon} data-tone={tone} />
      <span className={styles.text}>
        {scan.visit ? <Link to={pages.reservation(scan.visit.reservationId)}>{text}</Link> : text}
        <small className="muted">{`${scan.phoneName} · ${formatWhen(scan.scannedAt)}`}</small>
      </span>
    </li>
  );
}

export function LatestScans(): ReactNode {
  return (
    <Card as="section" heading={t`Ultime scansioni`}>
      <Loaded query={useApi('GET /devices/scans')} rows={1}>
        {(scans) =>
          scans.length === 0 ? (
            <p className="muted">{t`Ancora nessuna. Inquadra con il telefono il QR di un cliente.`}</p>
          ) : (
            <ul className={styles.rows}>
              {scans.map((scan) => (
                <ScanRow key={scan._id} scan={scan} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </Card>
  );
}
