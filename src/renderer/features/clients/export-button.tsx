import { ArrowDownload20Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { dayOf } from '#domain/time.ts';
import { api } from '#renderer/api/api.ts';
import { useNow } from '#renderer/api/config.ts';
import { NeedsServer } from '#renderer/entities/sync/needs-server.tsx';
import { ActionButton } from '#renderer/ui/buttons.tsx';
import { saveFile } from '#renderer/ui/save-file.ts';

export function ExportButton(): ReactNode {
  const today = dayOf(useNow());
  const download = useMutation({
    mutationFn: () => api.call('GET /clients/export.xlsx'),
    onSuccess: (file) => saveFile(t`premura-clienti-${today}.xlsx`, file),
  });
  return (
    <NeedsServer>
      <ActionButton
        appearance="subtle"
        icon={<ArrowDownload20Regular />}
        busy={download.isPending}
        onClick={() => download.mutate()}
      >{t`Esporta tutti in Excel`}</ActionButton>
    </NeedsServer>
  );
}
