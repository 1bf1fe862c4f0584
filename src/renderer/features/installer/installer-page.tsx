import { Button } from '@fluentui/react-components';
import { ArrowDownload20Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import { type Installer, INSTALLERS } from '#domain/installers.ts';
import * as pages from '#domain/pages.ts';
import { useConfig } from '#renderer/api/config.ts';
import { useInstallers } from '#renderer/entities/installer/use-installers.ts';
import { CopyField } from '#renderer/ui/copy-field.tsx';
import { Card, Row } from '#renderer/ui/layout.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { Page } from '#renderer/ui/page.tsx';

const systemNames = (): Record<Installer, string> => ({
  windows: 'Windows',
  macApple: t`Mac con chip Apple`,
  macIntel: t`Mac con processore Intel`,
  debian: t`Ubuntu e Debian`,
  appImage: t`Linux (AppImage)`,
});

function Downloads({
  folder,
  installers,
  isMain,
}: {
  folder: string;
  installers: Installer[];
  isMain?: boolean;
}): ReactNode {
  return (
    <Row>
      {installers.map((installer) => {
        const system = systemNames()[installer];
        return (
          <Button
            key={installer}
            as="a"
            href={folder + INSTALLERS[installer]}
            // If the file is missing, the host's error page does not take the app's place.
            target="_blank"
            rel="noreferrer"
            appearance={isMain ? 'primary' : 'secondary'}
            icon={<ArrowDownload20Regular />}
          >
            {isMain ? t`Scarica per ${system}` : system}
          </Button>
        );
      })}
    </Row>
  );
}

export default function InstallerPage(): ReactNode {
  const { publicUrl } = useConfig();
  const offer = useInstallers();
  if (!offer) return <Navigate to={pages.agenda} replace />;
  const { folder, suited } = offer;
  const others = (Object.keys(INSTALLERS) as Installer[]).filter((installer) => !suited.includes(installer));

  return (
    <Page
      title={t`App per il computer`}
      lead={t`Agenda, clienti e cassa anche senza internet, con le notifiche a finestra chiusa.`}
    >
      {suited.length === 0 ? (
        <Notice>{t`L’app è per Windows, Mac e Linux: apri questa pagina dal computer dello studio.`}</Notice>
      ) : (
        <Card as="section">
          <h2 className="plain">{t`Per questo computer`}</h2>
          <Downloads folder={folder} installers={suited} isMain />
          {suited.includes('macApple') && suited.includes('macIntel') && (
            <p className="muted">{t`Non sai quale hai? Guarda nel menu Apple › Informazioni su questo Mac.`}</p>
          )}
          <p>{t`Apri il file scaricato e installa l’app. Se al primo avvio chiede l’indirizzo del server, incolla questo; poi accedi con la tua email e la tua password.`}</p>
          <CopyField label={t`Indirizzo del server`} value={publicUrl} />
        </Card>
      )}
      <Card as="section">
        <h2 className="plain">{t`Per un altro computer`}</h2>
        <Downloads folder={folder} installers={others} />
      </Card>
    </Page>
  );
}
