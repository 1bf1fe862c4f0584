import { t } from '@lingui/core/macro';
import type { ComponentProps, ReactNode } from 'react';
import { useIsOffline } from '#renderer/api/desktop-status.ts';
import { AddressField } from '#renderer/entities/place/address-field.tsx';

type Props = Omit<ComponentProps<typeof AddressField>, 'label'> & { onType: (text: string) => void };

/** Where a direct booking at home takes place: a suggestion or, failing that, what was typed. */
export function VisitAddressField({ onType, ...field }: Props): ReactNode {
  const isOffline = useIsOffline();
  return (
    <div onChange={({ target }) => target instanceof HTMLInputElement && onType(target.value)}>
      <AddressField
        {...field}
        label={t`Indirizzo (facoltativo)`}
        isPlain={isOffline}
        hint={isOffline ? t`Senza connessione non ci sono suggerimenti: lo salviamo come lo scrivi.` : undefined}
      />
    </div>
  );
}
